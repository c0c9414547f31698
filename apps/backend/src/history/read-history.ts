import { DAY, type HistoryPoint } from "@lowtide/shared";
import { loadOneLatest } from "../detect/latest.ts";
import { staleSince } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { pointsSince, type SeriesKey } from "./points.ts";

export interface History {
  currency: string | null;
  points: HistoryPoint[];
}

/** `range` is `Nd`, `Ny` or `all`. */
export function rangeStart(range: string, now: number): number {
  if (range === "all") return 0;
  const [, count, unit] = /^([1-9]\d{0,4})([dy])$/.exec(range) ?? [];
  if (!count) throw new Refusal("invalid", 'A range is a number of days or years, such as "90d" or "2y", or "all".');
  return Math.max(0, now - Number(count) * (unit === "y" ? 365.25 : 1) * DAY);
}

export async function readHistory(context: Context, query: SeriesKey & { range: string }): Promise<History> {
  const { listingId, series, range } = query;
  const now = context.now();
  const from = rangeStart(range, now);
  const [latest, stored] = await Promise.all([
    loadOneLatest(context, listingId),
    pointsSince(context, { listingId, series }, from),
  ]);
  const points = stored.map(
    ({ at, priceMinor, gap, source, reason }): HistoryPoint => ({
      at: new Date(at).toISOString(),
      priceMinor,
      gap,
      source,
      reason,
    }),
  );
  // The gap is logged by the next check. Until then it is shown from the record, as when Lowtide itself was off.
  const staleAt = staleSince(latest, series, now);
  const last = stored.at(-1);
  if (last && last.gap !== "unchecked" && staleAt !== undefined && staleAt > last.at) {
    if (staleAt <= from) points.length = 0;
    points.push({ at: new Date(staleAt).toISOString(), priceMinor: null, gap: "unchecked", source: "lowtide" });
  }
  return { currency: latest.currency, points };
}
