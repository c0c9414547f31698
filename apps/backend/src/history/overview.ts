// Small figures for many series at once, for lists.
import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { periodStart } from "./periods.ts";
import { pointsWithin, type SeriesKey } from "./points.ts";
import { openSeries } from "./read-history.ts";
import type { Point } from "./standing.ts";

const DAYS = 90;
const READS_AT_ONCE = 100;

export interface Sparkline extends SeriesKey {
  /** Each day's last price, ending today, for at most 90 days. Null for a day that had none. */
  closes: (number | null)[];
}

export interface RecentPrices {
  /** The price before the last known one, if it changed within the 90 days. */
  previousMinor: number | null;
  lowMinor: number | null;
  highMinor: number | null;
}

/** A listing that does not exist has no days, so that it does not spoil the others. */
export async function readSparkline(context: Context, { listingId, series }: SeriesKey): Promise<Sparkline> {
  try {
    const opened = await openSeries(context, { listingId, series });
    const days = await opened.days(periodStart(opened.now, "daily") - (DAYS - 1) * DAY);
    return { listingId, series, closes: days.map(({ prices }) => prices?.close ?? null) };
  } catch (error) {
    if (error instanceof Refusal) return { listingId, series, closes: [] };
    throw error;
  }
}

/** Over the last 90 days, in the order of the keys. */
export async function readRecentPrices(context: Context, keys: SeriesKey[]): Promise<RecentPrices[]> {
  const from = context.now() - DAYS * DAY;
  const all: RecentPrices[] = [];
  while (all.length < keys.length) {
    const states = await context.storage.tables.seriesStates.getMany(
      keys.slice(all.length, all.length + READS_AT_ONCE),
    );
    const points = await Promise.all(states.map((state) => (state ? pointsWithin(context, state, from) : [])));
    all.push(...points.map(recentPrices));
    // SQLite answers without waiting, so other requests would get no turn.
    await nextTurn();
  }
  return all;
}

function recentPrices(points: Point[]): RecentPrices {
  const prices = points.map(({ priceMinor }) => priceMinor).filter((price) => price !== null);
  if (prices.length === 0) return { previousMinor: null, lowMinor: null, highMinor: null };
  return {
    previousMinor: prices.findLast((price) => price !== prices.at(-1)) ?? null,
    lowMinor: prices.reduce((low, price) => Math.min(low, price)),
    highMinor: prices.reduce((high, price) => Math.max(high, price)),
  };
}
