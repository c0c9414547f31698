import { DAY, type Gap, type HistoryPoint } from "@lowtide/shared";
import { loadOneLatest } from "../detect/latest.ts";
import { staleSince } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { gatheredResults } from "../storage/gathered.ts";
import type { Period } from "../storage/records/history.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import { type Granularity, merged, periodStart } from "./periods.ts";
import { type Extent, pointsWithin, type SeriesKey } from "./points.ts";
import { readDays } from "./rollups.ts";
import { inForceFrom, type Point, uncheckedFrom } from "./standing.ts";

export interface HistoryQuery {
  range: string;
  granularity?: Granularity;
}

/** `at` is the period's start, and `priceMinor` its last price. It is a gap only if it had no price at all. */
interface PeriodPoint extends HistoryPoint {
  minMinor: number | null;
  maxMinor: number | null;
  closeMinor: number | null;
  meanMinor: number | null;
  /** The gap that the period ended in, if it did. */
  closingGap: Gap | null;
}

export interface History {
  currency: string | null;
  points: HistoryPoint[] | PeriodPoint[];
}

/** A series as it stands at one moment. */
export interface OpenSeries {
  currency: string | null;
  now: number;
  /** Until then, only a new point can change what is read. */
  holdsUntil: number;
  points(from: number): Promise<Point[]>;
  days(from: number): Promise<Period[]>;
}

export const RANGE = /^(?:([1-9]\d{0,4})([dy])|all)$/;

/** Takes a text that matches `RANGE`. */
function rangeStart(range: string, now: number): number {
  const [, count, unit] = RANGE.exec(range) ?? [];
  return count ? Math.max(0, now - Number(count) * (unit === "y" ? 365.25 : 1) * DAY) : 0;
}

const statesOf = perContext(({ storage }) =>
  gatheredResults((keys: SeriesKey[]) => storage.tables.seriesStates.getMany(keys)),
);

export async function openSeries(
  context: Context,
  { listingId, series }: SeriesKey,
  known?: LatestRecord,
): Promise<OpenSeries> {
  const now = context.now();
  const [latest, [state]] = await Promise.all([
    known ?? loadOneLatest(context, listingId),
    statesOf(context)([{ listingId, series }]),
  ]);
  const extent: Extent = state ?? { listingId, series, firstAt: 0, changedAt: 0 };
  const staleAt = staleSince(latest, series, Number.POSITIVE_INFINITY) ?? Number.POSITIVE_INFINITY;
  // The gap is logged by the next check. Until then it is shown from the record, as when Lowtide itself was off.
  const finish = (points: Point[]): Point[] => {
    const last = points.at(-1);
    const isOpen = last && last.gap !== "unchecked" && staleAt <= now && staleAt > Math.max(last.at, extent.changedAt);
    return isOpen ? [...points, uncheckedFrom(staleAt)] : points;
  };
  const isBehind = extent.changedAt < (latest.series[series]?.changedAt ?? 0);
  const until = Math.max(now, extent.changedAt) + 1;
  return {
    currency: latest.currency,
    now,
    holdsUntil: isBehind ? now : staleAt > now ? staleAt : Number.POSITIVE_INFINITY,
    points: async (from) => inForceFrom(finish(await pointsWithin(context, extent, from)), from),
    days: async (from) => (extent.firstAt ? readDays(context, extent, { from, until, finish }) : []),
  };
}

export async function historyOf(opened: OpenSeries, { range, granularity = "raw" }: HistoryQuery): Promise<History> {
  const from = periodStart(rangeStart(range, opened.now), granularity);
  const points =
    granularity === "raw"
      ? (await opened.points(from)).map(viewPoint)
      : merged(await opened.days(from), granularity).map(viewPeriod);
  return { currency: opened.currency, points };
}

export async function readHistory(context: Context, query: SeriesKey & HistoryQuery): Promise<History> {
  return historyOf(await openSeries(context, query), query);
}

function viewPoint({ at, priceMinor, gap, source, reason }: Point): HistoryPoint {
  return { at: new Date(at).toISOString(), priceMinor, gap, source, reason };
}

function viewPeriod({ at, prices, gap, source }: Period): PeriodPoint {
  const closeMinor = prices?.close ?? null;
  return {
    at: new Date(at).toISOString(),
    priceMinor: closeMinor,
    gap: prices ? null : gap,
    source,
    minMinor: prices?.min ?? null,
    maxMinor: prices?.max ?? null,
    closeMinor,
    meanMinor: prices ? Math.round(prices.mean) : null,
    closingGap: gap,
  };
}
