// The days of a year with many points are stored by the first read that works them out.
import { MINUTE } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Period, Rollup } from "../storage/records/history.ts";
import { daysOf, periodStart } from "./periods.ts";
import { type Extent, pointsWithin, yearOf, yearsBetween } from "./points.ts";
import type { Point } from "./standing.ts";

/** Fewer points than this are as quick to read as a rollup. */
const POINTS_FOR_A_ROLLUP = 500;
/** A rollup is stamped as older than its reading, so that a rewrite meanwhile wins, also on a clock that is behind. */
const CLOCK_MARGIN = MINUTE;

/**
 * Gives the days from `from` until `until`. `finish` adds to the stored points what only the reader knows,
 * which is always after the last of them.
 */
export async function readDays(
  context: Context,
  extent: Extent,
  { from, until, finish }: { from: number; until: number; finish: (points: Point[]) => Point[] },
): Promise<Period[]> {
  const { listingId, series, firstAt } = extent;
  const { rollups } = context.storage.tables;
  const stamp = (context.now() - CLOCK_MARGIN) * 1000;
  const years = yearsBetween(Math.max(from, firstAt), until);
  const stored = await rollups.range({ listingId, series }, { atLeast: [yearOf(from)], limit: years.length + 1 });
  const byYear = years.map(async (year) => {
    const rollup = stored.find((candidate) => candidate.year === year);
    const span = { from: rollup?.until ?? Date.UTC(year, 0), until: Math.min(until, Date.UTC(year + 1, 0)) };
    if (rollup && span.from >= span.until) return rollup.days;
    const points = await pointsOfYear(context, extent, span);
    const days = [...(rollup?.days ?? []), ...daysOf(finish(points), span)];
    // Points are added only after the newest, so the days before its day are settled. A retracted span is not.
    const settledAt = points.findLast(({ gap }) => gap !== "unchecked")?.at ?? 0;
    const isOver = span.until <= extent.changedAt && points.at(-1)?.gap !== "unchecked";
    const settled = isOver ? span.until : Math.min(span.until, periodStart(settledAt, "daily"));
    if (points.length >= POINTS_FOR_A_ROLLUP && settled > span.from) {
      const made: Rollup = { listingId, series, year, until: settled, days: before(days, settled), stamp };
      await rollups.put([made]).catch((err) => context.logger.warn({ err }, "A rollup could not be stored"));
    }
    return days;
  });
  return (await Promise.all(byYear)).flat().filter(({ at }) => at >= from);
}

/** Whether a retracted span at the end of a year is a gap depends on the next point, in a later year. */
async function pointsOfYear(context: Context, extent: Extent, span: { from: number; until: number }): Promise<Point[]> {
  const points = await pointsWithin(context, { ...extent, changedAt: span.until - 1 }, span.from);
  const mayBeClosedLater = points.at(-1)?.reason !== undefined && points.at(-1)?.gap === "unchecked";
  return mayBeClosedLater && span.until <= extent.changedAt ? pointsWithin(context, extent, span.from) : points;
}

function before(days: Period[], time: number): Period[] {
  return days.filter(({ at }) => at < time);
}
