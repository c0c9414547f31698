import { MINUTE, SERIES, type Series } from "@lowtide/shared";
import type { LatestRecord, LatestSeries } from "../storage/records/latest.ts";
import type { PriceEvent } from "../storage/records/log-events.ts";

/** Whether a stored time is further ahead than two machines' clocks differ, so that the clock must have been set back. */
export function isAhead(time: number, now: number): boolean {
  return time > now + MINUTE;
}

/** When the series went without a good check for too long, if it has by `now`. */
export function staleSince(record: LatestRecord, series: Series, now: number): number | undefined {
  const latest = record.series[series];
  const staleAt = latest?.doubtedUntil ?? record.staleAt;
  if (latest?.gap === "unchecked") return latest.changedAt;
  return staleAt !== null && staleAt <= now ? staleAt : undefined;
}

/** Opens an `unchecked` gap in each series that has gone stale, dated from the moment that it did. */
export function withStaleGaps(record: LatestRecord, now: number): { record: LatestRecord; events: PriceEvent[] } {
  const events: PriceEvent[] = [];
  let { series: all } = record;
  for (const series of SERIES) {
    const latest = all[series];
    const staleAt = staleSince(record, series, now);
    if (!latest?.changedAt || latest.gap === "unchecked" || staleAt === undefined) continue;
    const at = pointTime(latest, staleAt);
    all = { ...all, [series]: { ...latest, gap: "unchecked", reason: undefined, changedAt: at } };
    const { listingId } = record;
    events.push({ type: "price", listingId, series, at, priceMinor: null, gap: "unchecked", source: "lowtide" });
  }
  return { record: events.length > 0 ? { ...record, series: all } : record, events };
}

/** A point is stored by its time, so no two of a series may share one. */
export function pointTime(latest: LatestSeries, time: number): number {
  return Math.max(time, latest.changedAt + 1);
}

/** Whether the stored prices are known to be what the last check read, and are recent. */
export function isVouchedFor(record: LatestRecord, series: Series, now: number): boolean {
  const inDoubt = record.rebuilt || record.series[series]?.doubtedUntil !== undefined;
  return record.checkedAt !== null && !inDoubt && staleSince(record, series, now) === undefined;
}
