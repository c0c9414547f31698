// How fast one source may be called, and how that changes with its answers.
import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { isAhead } from "../detect/staleness.ts";
import type { SourceLimits } from "../sources/source.ts";
import type { Lane } from "../storage/storage.ts";
import { afterSpending, type Meter, tokensAt } from "./meter.ts";

/** The share of a source's rate that ordinary checks have, and may not pass. */
export const ORDINARY_SHARE = 0.5;
const MOST_SLOWDOWN = 16;
/** A bucket holds this long's calls, so a pause earns no burst. */
const BURST_SPAN = SECOND / 10;
/** This share of a daily quota may be spent at the full rate. The rest is spread over the day. */
const QUOTA_RESERVE = 0.02;
const RECOVERY = 0.75;
const LONGEST_OWN_PAUSE = 15 * MINUTE;
const LONGEST_RETRY_AFTER = DAY;
/** Refusals of one address alone lengthen the pause no further than this. */
const STRIKES_FOR_ONE_ADDRESS = 2;
const STRIKES_FOR_A_BLOCK = 3;
/** The cost of a check is a mean over about this many. */
const CHECKS_REMEMBERED = 100;

export interface Bucket {
  /** When it was last charged. */
  at: number;
  /** When the next token is there: for any call, for an ordinary one, and within the daily quota. */
  nextAt: number;
  ordinaryAt: number;
  quotaAt: number;
  pausedUntil: number;
  /** The source's rate is divided by this. */
  slowdown: number;
  /** The UTC day, and the calls made in it. */
  day: number;
  calls: number;
  /** Recent ordinary calls, and the further requests that they took. */
  recent: { calls: number; extra: number };
  /** The last refusal. `strikes` counts those since the last good answer, from `since` on. */
  refused?: { at: number; listingId: string; since: number; strikes: number; several: boolean };
}

export const FULL_BUCKET: Bucket = {
  at: 0,
  nextAt: 0,
  ordinaryAt: 0,
  quotaAt: 0,
  pausedUntil: 0,
  slowdown: 1,
  day: 0,
  calls: 0,
  recent: { calls: 0, extra: 0 },
};

export interface Calls {
  ordinary: number;
  urgent: number;
}

/** One call's outcome. */
export interface Answer {
  startedAt: number;
  now: number;
  /** `silent`: no answer, or a 5xx. */
  kind: "good" | "refused" | "silent";
  /** The first listing of the call. */
  listingId: string;
  retryAfterMs?: number;
  /** Requests that were made and not paid for. */
  extraCalls: number;
  lane: Lane;
}

/** Calls a second that the source can give all day. */
export function steadyRate({ callsPerSecond, callsPerDay = Number.POSITIVE_INFINITY }: SourceLimits): number {
  return Math.min(callsPerSecond, (callsPerDay * (1 - QUOTA_RESERVE) * SECOND) / DAY);
}

function metersOf(limits: SourceLimits, slowdown: number): { any: Meter; ordinary: Meter; quota?: Meter } {
  const meter = (perSecond: number, leastBurst = 1): Meter => {
    const spacing = (SECOND * slowdown) / perSecond;
    return { spacing, burst: Math.max(leastBurst, Math.floor(BURST_SPAN / spacing)) };
  };
  const { callsPerDay } = limits;
  const burst = Math.max(1, Math.floor((callsPerDay ?? 0) * QUOTA_RESERVE));
  const quota = callsPerDay ? { spacing: DAY / Math.max(1, callsPerDay - burst), burst } : undefined;
  // Half a token of slack, so that an ordinary call that had to wait its turn does not delay all that follow.
  return { any: meter(limits.callsPerSecond), ordinary: meter(steadyRate(limits) * ORDINARY_SHARE, 1.5), quota };
}

/** Ordinary checks are served first, as they cannot take more than their share. So neither kind starves the other. */
export function grant(bucket: Bucket, limits: SourceLimits, wanted: Calls & { now: number }): [Calls, Bucket] {
  const { now } = wanted;
  const { any, ordinary: share, quota } = metersOf(limits, bucket.slowdown);
  const inQuota = quota ? tokensAt(bucket.quotaAt, quota, now) : Number.POSITIVE_INFINITY;
  const tokens = bucket.pausedUntil > now ? 0 : Math.min(tokensAt(bucket.nextAt, any, now), inQuota);
  const ordinary = Math.min(wanted.ordinary, tokens, tokensAt(bucket.ordinaryAt, share, now));
  const urgent = Math.min(wanted.urgent, tokens - ordinary);
  const ordinaryAt = afterSpending(bucket.ordinaryAt, share, { tokens: ordinary, now });
  const kept = bucket.recent.calls > CHECKS_REMEMBERED ? 0.5 : 1;
  const recent = { calls: bucket.recent.calls * kept + ordinary, extra: bucket.recent.extra * kept };
  return [{ ordinary, urgent }, charged({ ...bucket, ordinaryAt, recent }, limits, { tokens: ordinary + urgent, now })];
}

/** An ordinary check's further requests come out of the ordinary share, or they would leave priority checks nothing. */
export function chargedExtra(
  bucket: Bucket,
  limits: SourceLimits,
  spent: { tokens: number; now: number; lane: Lane },
): Bucket {
  if (spent.lane === "urgent") return charged(bucket, limits, spent);
  const ordinaryAt = afterSpending(bucket.ordinaryAt, metersOf(limits, bucket.slowdown).ordinary, spent);
  const recent = { ...bucket.recent, extra: bucket.recent.extra + spent.tokens };
  return charged({ ...bucket, ordinaryAt, recent }, limits, spent);
}

/** The requests that an ordinary call has lately taken. */
export function costOfCall({ recent: { calls, extra } }: Bucket): number {
  return 1 + extra / Math.max(1, calls);
}

/** When the clock has been set back, every wait keeps its length. */
export function onClockOf(bucket: Bucket, now: number): Bucket {
  if (!isAhead(bucket.at, now)) return bucket;
  const step = bucket.at - now;
  const { refused } = bucket;
  return {
    ...bucket,
    at: now,
    nextAt: bucket.nextAt - step,
    ordinaryAt: bucket.ordinaryAt - step,
    quotaAt: bucket.quotaAt - step,
    pausedUntil: bucket.pausedUntil - step,
    refused: refused && { ...refused, at: refused.at - step, since: refused.since - step },
  };
}

function charged(bucket: Bucket, limits: SourceLimits, spent: { tokens: number; now: number }): Bucket {
  const { any, quota } = metersOf(limits, bucket.slowdown);
  const day = Math.floor(spent.now / DAY);
  return {
    ...bucket,
    at: spent.now,
    nextAt: afterSpending(bucket.nextAt, any, spent),
    quotaAt: quota ? afterSpending(bucket.quotaAt, quota, spent) : 0,
    day,
    calls: (day === bucket.day ? bucket.calls : 0) + spent.tokens,
  };
}

/** The earliest times at which each kind of call can be granted. */
export function readyAt({ nextAt, quotaAt, pausedUntil, ordinaryAt }: Bucket): Calls {
  const urgent = Math.max(nextAt, quotaAt, pausedUntil);
  return { urgent, ordinary: Math.max(urgent, ordinaryAt) };
}

export function isTroubled({ slowdown, refused }: Bucket): boolean {
  return slowdown > 1 || Boolean(refused?.strikes);
}

export function afterAnswer(before: Bucket, limits: SourceLimits, answer: Answer): Bucket {
  const { now, kind, listingId, retryAfterMs = 0 } = answer;
  const bucket = chargedExtra(before, limits, { tokens: answer.extraCalls, now, lane: answer.lane });
  if (retryAfterMs > 0) {
    bucket.pausedUntil = Math.max(bucket.pausedUntil, now + Math.min(retryAfterMs, LONGEST_RETRY_AFTER));
  }
  const last = before.refused;
  // Calls that were already under way at the last refusal say nothing new.
  if (kind === "silent" || (last && answer.startedAt <= last.at)) return bucket;
  if (kind === "good") {
    return { ...bucket, slowdown: Math.max(1, bucket.slowdown * RECOVERY), refused: last && { ...last, strikes: 0 } };
  }

  const run = last?.strikes ? last : undefined;
  const isSameAddress = last?.listingId === listingId;
  const several = run !== undefined && (run.several || !isSameAddress);
  const strikes = (run?.strikes ?? 0) + 1;
  const doublings = Math.min(strikes - 1, several ? 20 : STRIKES_FOR_ONE_ADDRESS);
  const pause = Math.min(LONGEST_OWN_PAUSE, Math.max(SECOND, (2 * SECOND) / limits.callsPerSecond) * 2 ** doublings);
  return {
    ...bucket,
    pausedUntil: Math.max(bucket.pausedUntil, now + pause),
    slowdown: isSameAddress ? Math.max(2, bucket.slowdown) : Math.min(MOST_SLOWDOWN, bucket.slowdown * 2),
    refused: { at: now, listingId, since: run?.since ?? now, strikes, several },
  };
}

/** When the source began to refuse every call, if that was an hour or more before its last refusal. */
export function blockedSince({ refused }: Bucket): number | undefined {
  const isLong = refused && refused.strikes >= STRIKES_FOR_A_BLOCK && refused.at - refused.since >= HOUR;
  return isLong ? refused.since : undefined;
}
