// Figures over a span of a history. Each price counts for as long as it held, and gaps count for nothing.

import { DAY } from "../durations.ts";
import { type Span, type Step, stepsWithin } from "../steps.ts";

export interface Figures {
  lowMinor: number;
  highMinor: number;
  meanMinor: number;
  /** The price was at or under this for half of the time. */
  usualMinor: number;
}

export interface SpanFigures {
  /** Null when the span had no price. */
  prices: Figures | null;
  pricedDays: number;
  /** Of the time that was checked, from 0 to 1. Null when none was. */
  outOfStockShare: number | null;
}

export interface HeldPrice {
  priceMinor: number;
  duration: number;
}

function withDurations(steps: readonly Step[], span: Span): (Step & { duration: number })[] {
  return stepsWithin(steps, span).map((step, index, all) => ({
    ...step,
    duration: (all[index + 1]?.at ?? span.to) - step.at,
  }));
}

/** Cheapest first. */
export function heldPrices(steps: readonly Step[], span: Span): HeldPrice[] {
  return withDurations(steps, span)
    .flatMap(({ priceMinor, duration }) => (priceMinor === null ? [] : [{ priceMinor, duration }]))
    .sort((one, other) => one.priceMinor - other.priceMinor);
}

/** Takes prices cheapest first. */
export function medianByTime(prices: HeldPrice[]): number | undefined {
  let left = totalDuration(prices) / 2;
  return prices.find(({ duration }) => {
    left -= duration;
    return left <= 0;
  })?.priceMinor;
}

export function spanFigures(steps: readonly Step[], span: Span): SpanFigures {
  const checked = withDurations(steps, span).filter(({ gap }) => gap !== "unchecked");
  const checkedFor = totalDuration(checked);
  const outOfStockFor = totalDuration(checked.filter(({ gap }) => gap === "out_of_stock"));
  const prices = heldPrices(steps, span);
  return {
    prices: figuresOf(prices),
    pricedDays: totalDuration(prices) / DAY,
    outOfStockShare: checkedFor > 0 ? outOfStockFor / checkedFor : null,
  };
}

function figuresOf(prices: HeldPrice[]): Figures | null {
  const usualMinor = medianByTime(prices);
  if (usualMinor === undefined) return null;
  const total = totalDuration(prices) || 1;
  const aboveUsual = prices.reduce((sum, held) => sum + (held.priceMinor - usualMinor) * (held.duration / total), 0);
  return {
    lowMinor: prices[0]?.priceMinor ?? usualMinor,
    highMinor: prices.at(-1)?.priceMinor ?? usualMinor,
    meanMinor: usualMinor + Math.round(aboveUsual),
    usualMinor,
  };
}

function totalDuration(held: { duration: number }[]): number {
  return held.reduce((sum, { duration }) => sum + duration, 0);
}
