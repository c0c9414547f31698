// What a check of a listing is worth, from its record alone.
import { DAY, HOUR, MINUTE, SERIES } from "@lowtide/shared";
import type { Demand, LatestRecord, LatestSeries } from "../storage/records/latest.ts";

/** The interval of a listing whose value is 1, while there is room. */
const UNSTRETCHED_SCALE = 15 * MINUTE;
/** While there is room, no watched listing waits longer. */
const WATCHED_INTERVAL = 2 * HOUR;
/** A drop of this fraction to the nearest target halves the value. */
const NEAR = 0.1;
const AFTER_A_CHANGE = 4;
const FAVOURITE = 4;
/** In armed watches at their target. A MET watch needs a rise to be seen, and that is never urgent. */
const MET_WATCH = 0.01;
const VIEW = 0.05;
const LEAST_VALUE = 1e-8;
const MOVES_LIFE = 90 * DAY;
const INTEREST_LIFE = 12 * HOUR;

const FAILURES_BEFORE_PARKING = 5;

export interface Worth {
  /** The square root of the value. */
  weight: number;
  /** The interval while there is room, before its limits. */
  unstretched: number;
}

export function isParked({ failure }: LatestRecord): boolean {
  return failure !== undefined && failure.count >= FAILURES_BEFORE_PARKING;
}

export function isWatched({ demand }: LatestRecord): boolean {
  return SERIES.some((series) => demand[series]?.watches);
}

/** Days with a change in about the last 90. Older days fade, so that one number does for them all. */
export function daysWithChange({ moves }: Pick<LatestRecord, "moves">, now: number): number {
  return moves ? (moves.tenths / 10) * Math.exp(Math.min(0, moves.at - now) / MOVES_LIFE) : 0;
}

export function movesAfterChange(record: Pick<LatestRecord, "moves">, now: number): LatestRecord["moves"] {
  const isNewDay = Math.floor((record.moves?.at ?? 0) / DAY) < Math.floor(now / DAY);
  const tenths = Math.round(10 * (daysWithChange(record, now) + Number(isNewDay)));
  return { tenths, at: Math.floor(now / MINUTE) * MINUTE };
}

export function hasJustChanged({ moves }: LatestRecord, now: number): boolean {
  return moves !== undefined && now - moves.at < HOUR;
}

export function recentViews({ interest }: LatestRecord, now: number): number {
  return interest ? interest.views * Math.exp(Math.min(0, interest.at - now) / INTEREST_LIFE) : 0;
}

/** The fractional drop to the nearest target. A restock has none, and is near while the stock is out. */
export function dropToTarget(latest: LatestSeries | undefined, { nearestTargetMinor }: Demand): number {
  if (nearestTargetMinor === null) return latest?.gap === "out_of_stock" ? 0 : NEAR;
  return latest?.priceMinor ? Math.max(0, 1 - nearestTargetMinor / latest.priceMinor) : 0;
}

export function worthOf(record: LatestRecord, now: number): Worth {
  let waiting = 0;
  let watches = 0;
  for (const series of SERIES) {
    const demand = record.demand[series];
    if (!demand) continue;
    const distance = dropToTarget(record.series[series], demand) / NEAR;
    waiting += demand.armed / (1 + distance * distance) + (demand.watches - demand.armed) * MET_WATCH;
    watches += demand.watches;
  }
  const favourites = Math.min(watches, record.favourites ?? 0);
  if (favourites > 0) waiting *= 1 + ((FAVOURITE - 1) * favourites) / watches;
  const changeRate = (daysWithChange(record, now) + 1) / 100;
  const value =
    (waiting + recentViews(record, now) * VIEW) * changeRate * (hasJustChanged(record, now) ? AFTER_A_CHANGE : 1);
  const parked = isParked(record);
  const weight = Math.sqrt(parked ? LEAST_VALUE : Math.max(LEAST_VALUE, value));
  const byValue = UNSTRETCHED_SCALE / weight;
  const most = favourites > 0 ? WATCHED_INTERVAL / Math.sqrt(FAVOURITE) : WATCHED_INTERVAL;
  return { weight, unstretched: watches > 0 && !parked ? Math.min(most, byValue) : byValue };
}
