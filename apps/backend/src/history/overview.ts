// Small figures for many series at once, for lists.
import { DAY } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { periodStart } from "./periods.ts";
import { pointsSince, type SeriesKey } from "./points.ts";
import { openSeries } from "./read-history.ts";

const DAYS = 90;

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

/** Over the last 90 days. */
export async function readRecentPrices(context: Context, { listingId, series }: SeriesKey): Promise<RecentPrices> {
  const points = await pointsSince(context, { listingId, series }, context.now() - DAYS * DAY);
  const prices = points.flatMap(({ priceMinor }) => priceMinor ?? []);
  const previousMinor = prices.findLast((price) => price !== prices.at(-1)) ?? null;
  prices.sort((one, other) => one - other);
  return { previousMinor, lowMinor: prices[0] ?? null, highMinor: prices.at(-1) ?? null };
}
