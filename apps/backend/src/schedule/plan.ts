// When a listing is checked next, and its place in its site's queue.
import { MINUTE, SERIES, siteOf } from "@lowtide/shared";
import type { Detection } from "../detect/detect.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { FailureReason } from "../storage/records/listings.ts";
import { type Conditions, covers, intervalOf, JITTER, SHORTEST_INTERVAL, staleAfter } from "./interval.ts";
import { isParked, movesAfterChange } from "./value.ts";

/** More than any time. Each kind of priority check has a band of places this wide, below zero. */
const BAND = 2 ** 43;
export const FIRST_CHECKS_FROM = -BAND;
/** A listing that meets more 429s than this in a row stops going straight back in the queue. */
const PUT_BACK_TRIES = 4;
/** For this many tries a failure is taken to be passing, and the backoff stays well under the interval. */
export const HOPEFUL_TRIES = 16;

const OWN_FAULTS = new Set<FailureReason>(["gone", "unreadable", "disallowed", "mismatch"]);

export function awaitsVerification({ series }: LatestRecord): boolean {
  return SERIES.some((name) => series[name]?.pending && !series[name].pending.unconfirmed);
}

export function isUntried({ checkedAt, failure }: LatestRecord): boolean {
  return checkedAt === null && !failure;
}

/**
 * Lowest first: verifications, checks that were asked for, first checks, overdue listings by value, and the rest
 * by time. First checks go newest first, so that a pasted link does not wait for somebody's import.
 */
export function placeInQueue(record: LatestRecord): number {
  const { requestedAt } = record;
  if (requestedAt === undefined) return record.overdueRank ?? record.nextCheckAt;
  if (awaitsVerification(record)) return requestedAt - 3 * BAND;
  return isUntried(record) ? -1 - requestedAt : requestedAt - 2 * BAND;
}

export interface Planning extends Conditions {
  /** The record as it was before the check. */
  before: LatestRecord;
  /** A draw from 0 to 1, for jitter. */
  chance: number;
}

/** The record after a check, with its next one planned. */
export function planNextCheck({ record: checked, events, failure, verify }: Detection, plan: Planning): LatestRecord {
  const { now, before, chance } = plan;
  // A request made during the fetch may be about a change that the fetch missed.
  const requestedAt = verify ? now : (checked.requestedAt ?? 0) > checked.fetchedAt ? checked.requestedAt : undefined;
  const record: LatestRecord = { ...checked, requestedAt, overdueRank: undefined, failure: undefined };
  const after = (interval: number): number =>
    now + Math.round(Math.max(SHORTEST_INTERVAL, interval * (1 - JITTER * chance)));
  if (!failure) {
    if (events.length > 0 && hasMoved(before, record)) record.moves = movesAfterChange(record, now);
    const interval = intervalOf(record, plan);
    record.staleAt = staleAfter(record.fetchedAt, interval);
    record.nextCheckAt = withSales(record, after(interval), plan);
    return record;
  }

  const isOwn = OWN_FAULTS.has(failure.reason);
  const count = (checked.failure?.count ?? 0) + Number(isOwn);
  const tries = isOwn ? undefined : (checked.failure?.tries ?? 0) + 1;
  record.failure = { reason: failure.reason, detail: failure.detail, count, tries };
  if (failure.reason === "throttled" && (tries ?? 0) <= PUT_BACK_TRIES) {
    // At the back of its kind, so that the next call tells a busy site from one bad address.
    return { ...record, requestedAt: checked.requestedAt === undefined ? undefined : now, nextCheckAt: now };
  }
  const interval = intervalOf(record, plan);
  record.nextCheckAt = after(isParked(record) ? interval : backoff({ count, tries }, interval));
  return record;
}

function backoff({ count, tries }: { count: number; tries?: number }, interval: number): number {
  if (tries === undefined) return 5 * MINUTE * 4 ** (count - 1);
  const longest = Math.max(15 * MINUTE, tries > HOPEFUL_TRIES ? interval : interval / 4);
  return Math.min(longest, SHORTEST_INTERVAL * 2 ** (tries - 1));
}

/** A first price is no move, nor is the same price after a time without checks. */
function hasMoved(before: LatestRecord, after: LatestRecord): boolean {
  return SERIES.some((series) => {
    const [was, is] = [before.series[series], after.series[series]];
    if (!was?.changedAt || !is) return false;
    return (
      was.priceMinor !== is.priceMinor || (was.gap !== is.gap && was.gap !== "unchecked" && is.gap !== "unchecked")
    );
  });
}

/** A check that would come long after a sale has begun moves into the sale's first interval. */
function withSales(record: LatestRecord, planned: number, { policy, now, chance }: Planning): number {
  let next = planned;
  for (const sale of policy.sales) {
    if (sale.from <= now || sale.from >= next || !covers(sale, siteOf(record.listingId))) continue;
    const inSale = sale.from + Math.round(chance * intervalOf(record, { policy, now: sale.from }));
    next = Math.min(next, Math.max(now + SHORTEST_INTERVAL, inSale));
  }
  return next;
}
