import type { Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { rangePages, wholeRange } from "../storage/access.ts";
import type { ChangePoint } from "../storage/records/listings.ts";
import type { SeriesState } from "../storage/records/matching.ts";
import { inForceFrom, type Point, standingPoints } from "./standing.ts";

export interface SeriesKey {
  listingId: string;
  series: Series;
}

/** A series, and the times of its first and last points, which say what years to read. */
export type Extent = Pick<SeriesState, "listingId" | "series" | "firstAt" | "changedAt">;

const FIRST_READ = 16;

const sortKey = (point: ChangePoint): number[] => [point.at];

export function yearOf(time: number): number {
  return new Date(time).getUTCFullYear();
}

export function yearsBetween(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, yearOf(to) - yearOf(from) + 1) }, (_, offset) => yearOf(from) + offset);
}

/** The last point at or before `time` that stands, and the retracted ones between it and `time`. */
export async function pointsLeadingTo(
  { storage }: Context,
  { listingId, series, firstAt }: Omit<Extent, "changedAt">,
  time: number,
): Promise<ChangePoint[]> {
  const found: ChangePoint[] = [];
  const range = { atMost: [time], descending: true, sortKey, pageSize: 2 };
  for (const year of time < firstAt ? [] : yearsBetween(firstAt, time).reverse()) {
    for await (const page of rangePages(storage.tables.history, { listingId, series, year }, range)) {
      for (const point of page) {
        found.push(point);
        if (!point.retractedAt) return found.reverse();
      }
    }
  }
  return found.reverse();
}

/** The points that stand from `from` to the end of the extent's last year, starting with the one in force then. */
export async function pointsWithin(context: Context, extent: Extent, from: number): Promise<Point[]> {
  const { listingId, series, firstAt, changedAt } = extent;
  if (!firstAt) return [];
  const firstYear = yearOf(Math.min(Math.max(from, firstAt), changedAt));
  const parts = await Promise.all([
    firstPoints(context, extent, { year: firstYear, from: Math.min(from, endOfYear(firstYear)) }),
    ...yearsBetween(endOfYear(firstYear) + 1, changedAt).map((year) =>
      wholeRange(context.storage.tables.history, { listingId, series, year }, { sortKey }),
    ),
  ]);
  return inForceFrom(standingPoints(parts.flat()), from);
}

/** Those leading to `from`, and the rest of the year. Most series change so seldom that one read finds both. */
async function firstPoints(
  context: Context,
  extent: Extent,
  { year, from }: { year: number; from: number },
): Promise<ChangePoint[]> {
  const { history } = context.storage.tables;
  const partition = { listingId: extent.listingId, series: extent.series, year };
  const last = (await history.range(partition, { descending: true, limit: FIRST_READ })).reverse();
  const inForce = last.findLastIndex(({ at, retractedAt }) => at <= from && !retractedAt);
  if (inForce >= 0) return last.slice(inForce);
  const [leading, later] = await Promise.all([
    pointsLeadingTo(context, extent, from),
    last.length < FIRST_READ
      ? last.filter(({ at }) => at > from)
      : wholeRange(history, partition, { above: [from], sortKey }),
  ]);
  return [...leading, ...later];
}

/** The points that stand from `from` on, ascending, starting with the one in force then. */
export async function pointsSince(context: Context, key: SeriesKey, from: number): Promise<Point[]> {
  const state = await context.storage.tables.seriesStates.get(key);
  return state ? pointsWithin(context, state, from) : [];
}

/** As `pointsSince`, but it reads no further back than the last `count` stored points. */
export async function lastPointsSince(
  context: Context,
  { listingId, series }: SeriesKey,
  { from, count }: { from: number; count: number },
): Promise<Point[]> {
  const { history, seriesStates } = context.storage.tables;
  const state = await seriesStates.get({ listingId, series });
  if (!state?.firstAt) return [];
  const byYear = yearsBetween(Math.max(from, state.firstAt), state.changedAt).map((year) =>
    history.range({ listingId, series, year }, { above: [from], descending: true, limit: count }),
  );
  const newestFirst = (await Promise.all(byYear)).reverse().flat();
  return pointsWithin(context, state, newestFirst[count - 1]?.at ?? from);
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

function endOfYear(year: number): number {
  return Date.UTC(year + 1, 0) - 1;
}
