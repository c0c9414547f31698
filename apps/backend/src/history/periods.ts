// From points to days, and from days to weeks and months. All are in UTC, and weeks begin on Monday.
import { DAY } from "@lowtide/shared";
import type { Period } from "../storage/records/history.ts";
import type { Point } from "./standing.ts";

export const GRANULARITIES = ["raw", "daily", "weekly", "monthly"] as const;
export type Granularity = (typeof GRANULARITIES)[number];

export function periodStart(time: number, granularity: Granularity): number {
  const day = Math.floor(time / DAY);
  switch (granularity) {
    case "raw":
      return time;
    case "daily":
      return day * DAY;
    case "weekly":
      return (day - ((day + 3) % 7)) * DAY;
    case "monthly":
      return (day + 1 - new Date(time).getUTCDate()) * DAY;
  }
}

/** Each day from the first point, or from `from`, until just before `until`. */
export function daysOf(points: Point[], { from, until }: { from: number; until: number }): Period[] {
  const pieces: Period[] = [];
  points.forEach(({ at, priceMinor: price, gap, source }, index) => {
    const end = Math.min(points[index + 1]?.at ?? until, until);
    for (let start = Math.max(at, from); start < end; start = periodStart(start, "daily") + DAY) {
      const duration = Math.min(end, periodStart(start, "daily") + DAY) - start;
      const prices = price === null ? undefined : { min: price, max: price, close: price, mean: price, duration };
      pieces.push({ at: start, prices, gap, source });
    }
  });
  return merged(pieces, "daily");
}

export function merged(pieces: Period[], granularity: Granularity): Period[] {
  const periods: Period[] = [];
  for (const piece of pieces) {
    const at = periodStart(piece.at, granularity);
    const last = periods.at(-1);
    if (last?.at === at) periods[periods.length - 1] = followedBy(last, piece);
    else periods.push({ ...piece, at });
  }
  return periods;
}

function followedBy(first: Period, { prices: later, gap, source }: Period): Period {
  const { at, prices: earlier } = first;
  if (!later) return { at, prices: earlier, gap, source: earlier ? first.source : source };
  if (!earlier) return { at, prices: later, gap, source };
  const duration = earlier.duration + later.duration;
  const prices = {
    min: Math.min(earlier.min, later.min),
    max: Math.max(earlier.max, later.max),
    close: later.close,
    mean: earlier.mean + (later.mean - earlier.mean) * (later.duration / duration),
    duration,
  };
  return { at, prices, gap, source };
}
