// Tells whatever is derived from a series' points that they have changed.
import type { Context } from "../runtime/context.ts";
import { type SeriesKey, yearOf, yearsBetween } from "./points.ts";

export const HISTORY_TOPIC = "history";

export function seriesName({ listingId, series }: SeriesKey): string {
  return `${series} ${listingId}`;
}

export function historyGrew({ storage }: Context, key: SeriesKey): void {
  storage.signals.send(HISTORY_TOPIC, seriesName(key));
}

/** Call it after changing points of these years in place, or adding one that is not the newest. */
export async function historyRewritten(context: Context, key: SeriesKey, years: number[]): Promise<void> {
  const { listingId, series } = key;
  const now = context.now();
  // A point holds into later years, and decides whether a retracted span before it is closed over.
  const state = await context.storage.tables.seriesStates.get(key);
  const first = Date.UTC(Math.min(yearOf(state?.firstAt || now), ...years), 0);
  const rollups = yearsBetween(first, now).map((year) => ({ listingId, series, year, stamp: now * 1000 }));
  await context.storage.tables.rollups.delete(rollups);
  historyGrew(context, key);
}
