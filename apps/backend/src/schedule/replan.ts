// Changes to a plan between checks.
import { MINUTE, siteOf } from "@lowtide/shared";
import { isAhead } from "../detect/staleness.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { LatestChange } from "../storage/storage.ts";
import { type Conditions, intervalOf, JITTER, saleAt, staleAfter } from "./interval.ts";
import { placeInQueue } from "./plan.ts";
import { worthOf } from "./value.ts";

/** A listing that has been due for longer than this is ranked by its value instead of its time. */
export const OVERDUE_AFTER = 5 * MINUTE;
/** A plan is left alone while it is out by less than this factor, since each change is a write. */
const TOLERANCE = 1.3;

/** Stores a record whose value has changed, with its next check brought forward if that is now too far off. */
export function revalued(record: LatestRecord, conditions: Conditions): LatestChange {
  const { now } = conditions;
  if (record.overdueRank !== undefined) return placed({ ...record, overdueRank: rankOf(record, conditions) });
  const interval = intervalOf(record, conditions);
  const nextCheckAt = Math.max(now, record.fetchedAt + Math.round(interval));
  if (record.failure || nextCheckAt >= record.nextCheckAt) return { record, events: [] };
  return placed(broughtForward(record, { nextCheckAt, interval, now }));
}

/** What the census does with a plan that conditions have overtaken. `chance` is a draw from 0 to 1. */
export function reviewed(record: LatestRecord, conditions: Conditions, chance: number): LatestChange | undefined {
  const { policy, now } = conditions;
  if (record.requestedAt !== undefined) return undefined;
  const interval = intervalOf(record, conditions);
  if (record.nextCheckAt >= now - OVERDUE_AFTER) {
    // A plan from before the clock was set back would hold until the clock had caught up.
    const fetchedAt = isAhead(record.fetchedAt, now) ? 0 : record.fetchedAt;
    if ((record.failure && fetchedAt > 0) || record.nextCheckAt <= fetchedAt + interval * TOLERANCE) return undefined;
    // Many are brought forward together, as when a sale is announced late, so they are spread over an interval.
    const planned = fetchedAt + interval * (1 - JITTER * chance);
    const nextCheckAt = Math.round(planned > now ? planned : now + interval * chance);
    if (nextCheckAt >= record.nextCheckAt || record.nextCheckAt - now <= interval) return undefined;
    return placed(broughtForward(record, { nextCheckAt, interval, now }));
  }

  // It may be late because intervals have been stretched since it was planned, and that is no gap.
  const { checkedAt, staleAt } = record;
  const isRefused = record.failure || policy.blocks.some(({ site }) => site === siteOf(record.listingId));
  const mayStretch = checkedAt !== null && staleAt !== null && staleAt > now && !isRefused;
  const stretches = mayStretch && staleAfter(checkedAt, interval / TOLERANCE) > staleAt;
  const stretched = stretches ? { ...record, staleAt: staleAfter(checkedAt, interval) } : record;
  if (record.overdueRank === undefined) return placed({ ...stretched, overdueRank: rankOf(record, conditions) });
  return stretches ? { record: stretched, events: [] } : undefined;
}

/** Lower for a higher value, and far lower than any time. */
function rankOf(record: LatestRecord, { policy, now }: Conditions): number {
  const boost = saleAt(policy.sales, siteOf(record.listingId), now)?.boost ?? 1;
  return Math.round(100_000 / (worthOf(record, now).weight * Math.sqrt(boost)));
}

function broughtForward(
  record: LatestRecord,
  to: { nextCheckAt: number; interval: number; now: number },
): LatestRecord {
  // A process that was paused has an old `now`, and must not make a newer check stale.
  const staleAt = staleAfter(Math.max(to.now, record.fetchedAt), to.interval);
  return { ...record, nextCheckAt: to.nextCheckAt, staleAt: record.staleAt && Math.min(record.staleAt, staleAt) };
}

/** A listing that waits for a priority check keeps its place. */
function placed(record: LatestRecord): LatestChange {
  return { record, events: [], dueAt: record.requestedAt === undefined ? placeInQueue(record) : undefined };
}
