// How events move a series' state, and which parts of the index they can touch.
import type { Series } from "@lowtide/shared";
import { type Point, tellsStock } from "../history/standing.ts";
import type { BaselineEvent, LogEntry, PriceEvent } from "../storage/records/log-events.ts";
import type { Decision, IndexRow, IndexSpan, SeriesState, WatchRecord } from "../storage/records/matching.ts";
import { AWAITING_PRICE_PLACE, HIGHEST_PLACE, indexChange, indexRows, RESTOCK_PLACE } from "./index-rows.ts";
import { currentPrice } from "./judge.ts";
import { lowestTargetStillMet } from "./targets.ts";

export function emptyState(listingId: string, series: Series): SeriesState {
  return {
    listingId,
    series,
    position: 0,
    priceMinor: null,
    gap: null,
    previousMinor: null,
    lowMinor: null,
    inStock: null,
    firstAt: 0,
    changedAt: 0,
    indexed: 0,
    watches: 0,
    armed: 0,
    highestArmed: null,
    lowestMet: null,
    restockWatches: 0,
    awaitsPrice: false,
    revision: 0,
  };
}

/** Entries up to here have been applied, claimed or given up. */
export function lastPosition({ position, skippedUpTo = 0 }: SeriesState): number {
  return Math.max(position, skippedUpTo);
}

export function withPrice(state: SeriesState, { event, position }: LogEntry<PriceEvent>): SeriesState {
  const { priceMinor, gap, at } = event;
  const next = { ...state, position, gap, firstAt: state.firstAt || at, changedAt: at };
  if (priceMinor === null) return gap === "out_of_stock" ? { ...next, inStock: false } : next;
  const previousMinor = priceMinor === state.priceMinor ? state.previousMinor : state.priceMinor;
  return {
    ...next,
    priceMinor,
    previousMinor,
    lowMinor: Math.min(state.lowMinor ?? priceMinor, priceMinor),
    inStock: true,
  };
}

export function hasApplied(state: SeriesState | undefined, { askedAt }: BaselineEvent): boolean {
  return (state?.baselinesAskedAt ?? 0) >= askedAt;
}

/** What the state knows of the past, taken from the points that stand. The current price is not touched. */
export function withBaselines(
  state: SeriesState,
  { event, position }: LogEntry<BaselineEvent>,
  standing: Point[],
): SeriesState {
  const points = standing.filter(({ at }) => at > event.since);
  const prices = points.flatMap(({ priceMinor }) => priceMinor ?? []);
  const priceMinor = currentPrice(state) ?? prices.at(-1) ?? null;
  const stock = points.findLast(tellsStock);
  return {
    ...state,
    position,
    baselinesAt: position,
    baselinesAskedAt: Math.max(state.baselinesAskedAt ?? 0, event.askedAt),
    priceMinor,
    previousMinor: prices.findLast((price) => price !== priceMinor) ?? null,
    lowMinor: priceMinor === null ? null : prices.reduce((low, price) => Math.min(low, price), priceMinor),
    inStock: stock ? stock.gap === null : null,
    claim: rejudging(state, event),
  };
}

/** Any MET watch may have fired on a price that is now retracted, and the stock that stands may be another. */
function rejudging({ lowestMet, restockWatches }: SeriesState, { struck }: BaselineEvent): SeriesState["claim"] {
  const spans: IndexSpan[] = [];
  if (restockWatches > 0) spans.push({ from: RESTOCK_PLACE, to: RESTOCK_PLACE, awaits: "rearm" });
  if (lowestMet !== null && struck?.spans.length) spans.push({ from: lowestMet, to: HIGHEST_PLACE, awaits: "rearm" });
  return spans.length > 0 ? { type: "price", spans, struck } : undefined;
}

/** The rows that the state's price may have put out of line. For most prices there are none. */
export function spansToRead(state: SeriesState, stockMayHaveChanged: boolean): IndexSpan[] {
  const spans: IndexSpan[] = [];
  if (state.restockWatches > 0 && stockMayHaveChanged) spans.push({ from: RESTOCK_PLACE, to: RESTOCK_PLACE });
  const price = currentPrice(state);
  if (price === null) return spans;
  if (state.awaitsPrice) spans.push({ from: AWAITING_PRICE_PLACE, to: AWAITING_PRICE_PLACE });
  if (state.highestArmed !== null && state.highestArmed >= price) {
    spans.push({ from: price, to: state.highestArmed, awaits: "fire" });
  }
  const stillMet = lowestTargetStillMet(price);
  if (state.lowestMet !== null && state.lowestMet < stillMet) {
    spans.push({ from: state.lowestMet, to: stillMet - 1, awaits: "rearm" });
  }
  return spans;
}

/** The counts after single-watch decisions, with bounds that are wide enough and may now be too wide. */
export function withDecisions(state: SeriesState, decisions: Decision[]): SeriesState {
  const next = { ...state };
  const isRestock = (record?: WatchRecord): number => Number(record?.active === true && record.kind === "restock");
  for (const decision of decisions) {
    const { put, armedChange } = indexChange(decision);
    next.armed += armedChange;
    next.watches += Number(decision.after.active) - Number(decision.before?.active ?? false);
    next.restockWatches += isRestock(decision.after) - isRestock(decision.before);
    for (const { place, awaits } of put) {
      if (place === AWAITING_PRICE_PLACE) next.awaitsPrice = true;
      if (place >= 0 && awaits === "fire") next.highestArmed = Math.max(next.highestArmed ?? place, place);
      if (place >= 0 && awaits === "rearm") next.lowestMet = Math.min(next.lowestMet ?? place, place);
    }
  }
  return next;
}

export function touchesBounds(state: SeriesState, decisions: Decision[]): boolean {
  const wasAtBound = ({ place }: IndexRow): boolean => place === state.highestArmed || place === state.lowestMet;
  return decisions.some(({ before }) => indexRows(before).some(wasAtBound));
}
