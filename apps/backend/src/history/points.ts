import type { Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { rangePages, wholeRange } from "../storage/access.ts";
import type { ChangePoint } from "../storage/records/listings.ts";

export interface SeriesKey {
  listingId: string;
  series: Series;
}

const sortKey = (point: ChangePoint): number[] => [point.at];

export function yearOf(time: number): number {
  return new Date(time).getUTCFullYear();
}

/** The last point that stands at or before `time`. `firstAt`, the series' first point, ends the search. */
export async function pointInForce(
  { storage }: Context,
  { listingId, series }: SeriesKey,
  { time, firstAt }: { time: number; firstAt: number },
): Promise<ChangePoint | undefined> {
  const range = { atMost: [time], descending: true, sortKey, pageSize: 4 };
  for (let year = yearOf(time); time >= firstAt && year >= yearOf(firstAt); year -= 1) {
    for await (const page of rangePages(storage.tables.history, { listingId, series, year }, range)) {
      const standing = page.find((point) => !point.retractedAt);
      if (standing) return standing;
    }
  }
  return undefined;
}

/** The points that stand from `from` on, ascending, starting with the one in force then. */
export async function pointsSince(context: Context, key: SeriesKey, from: number): Promise<ChangePoint[]> {
  const { history, seriesStates } = context.storage.tables;
  const state = await seriesStates.get(key);
  if (!state?.firstAt) return [];
  const firstYear = yearOf(Math.max(from, state.firstAt));
  const years = Array.from({ length: yearOf(state.changedAt) - firstYear + 1 }, (_, offset) => firstYear + offset);
  const [inForce, ...byYear] = await Promise.all([
    pointInForce(context, key, { time: from, firstAt: state.firstAt }),
    ...years.map((year) => wholeRange(history, { ...key, year }, { above: [from], sortKey })),
  ]);
  return [...(inForce ? [inForce] : []), ...byYear.flat().filter((point) => !point.retractedAt)];
}

/** The lowest price that was in force at any time from `from` until just before `before`. */
export async function lowestBetween(
  context: Context,
  key: SeriesKey,
  { from, before }: { from: number; before: number },
): Promise<number | null> {
  let lowest: number | null = null;
  for (const { at, priceMinor } of await pointsSince(context, key, from)) {
    if (at < before && priceMinor !== null) lowest = Math.min(lowest ?? priceMinor, priceMinor);
  }
  return lowest;
}
