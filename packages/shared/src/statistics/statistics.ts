// What a history says of today's price. The server, the web app and the extension all ask this one function.

import { DAY } from "../durations.ts";
import { percentBelow } from "../money.ts";
import { type Span, type Step, stepsWithin, toSteps } from "../steps.ts";
import type { HistoryPoint } from "../words.ts";
import { type Figures, heldPrices, medianByTime, type SpanFigures, spanFigures } from "./figures.ts";

/** Days with a price that a verdict needs, within the last year. */
export const DAYS_FOR_A_VERDICT = 14;
const NOTABLE_PERCENT = 5;
const PLAIN_TARGET_PERCENT = 10;

export type Verdict =
  /** `percentFromUsual` is negative for a price under the usual one. */
  | { kind: "lowest" | "good" | "usual" | "high"; percentFromUsual: number }
  | { kind: "withheld"; reason: "too_little_data" | "no_price" };

interface SuggestedTarget {
  targetMinor: number;
  /** `history`: a price that it has had. `percent`: 10 % off, as the history shows no better guess. */
  basis: "history" | "percent";
  /** The alerts that a watch at this target would have sent, over the last `days` days. */
  timesMet: number;
  days: number;
}

export interface Statistics {
  recordedSince: string | null;
  /** Whole days that had a price. */
  daysOfData: number;
  /** Null in a gap. */
  currentMinor: number | null;
  /** Over 90 days, or over a longer span if those had too few prices. */
  usualMinor: number | null;
  last30Days: SpanFigures;
  last90Days: SpanFigures;
  last365Days: SpanFigures;
  allTime: SpanFigures;
  /** When the all-time low last began. */
  lowAt: string | null;
  verdict: Verdict;
  suggestedTarget: SuggestedTarget | null;
}

/** Takes a series' raw points over the range `all`. */
export function priceStatistics(points: readonly HistoryPoint[], now: number): Statistics {
  const steps = toSteps(points);
  // A reader's clock may be behind the server's.
  const to = Math.max(now, steps.at(-1)?.at ?? now);
  const lastDays = (days: number): Span => ({ from: to - days * DAY, to });
  const last90Days = spanFigures(steps, lastDays(90));
  const last365Days = spanFigures(steps, lastDays(365));
  const allTime = spanFigures(steps, { from: 0, to });
  const known = [last90Days, last365Days].find(({ pricedDays }) => pricedDays >= DAYS_FOR_A_VERDICT)?.prices;
  const currentMinor = steps.at(-1)?.priceMinor ?? null;
  return {
    recordedSince: points[0]?.at ?? null,
    daysOfData: Math.floor(allTime.pricedDays),
    currentMinor,
    usualMinor: (known ?? allTime.prices)?.usualMinor ?? null,
    last30Days: spanFigures(steps, lastDays(30)),
    last90Days,
    last365Days,
    allTime,
    lowAt: points.findLast(({ priceMinor }) => priceMinor === allTime.prices?.lowMinor)?.at ?? null,
    verdict: verdictOn(currentMinor, known?.usualMinor, allTime.prices),
    suggestedTarget: suggestTarget(steps, lastDays(365), known?.usualMinor),
  };
}

function verdictOn(priceMinor: number | null, usualMinor: number | undefined, allTime: Figures | null): Verdict {
  if (!usualMinor || !allTime) return { kind: "withheld", reason: "too_little_data" };
  if (priceMinor === null) return { kind: "withheld", reason: "no_price" };
  const percent = ((priceMinor - usualMinor) * 100) / usualMinor;
  const percentFromUsual = Math.round(percent) || 0;
  // A price that it always has, or nearly, is no bargain for being the lowest.
  if (priceMinor <= allTime.lowMinor && percent <= -2) return { kind: "lowest", percentFromUsual };
  if (Math.abs(percent) < NOTABLE_PERCENT) return { kind: "usual", percentFromUsual };
  return { kind: percent < 0 ? "good" : "high", percentFromUsual };
}

/** The typical price of the past year's dips. It is always under today's, so that a new watch does not fire at once. */
function suggestTarget(steps: Step[], year: Span, usualMinor: number | undefined): SuggestedTarget | null {
  const lastMinor = steps.findLast(({ priceMinor }) => priceMinor !== null)?.priceMinor;
  if (!lastMinor) return null;
  const startMinor = Math.min(lastMinor, usualMinor ?? lastMinor);
  const ceiling = percentBelow(startMinor, NOTABLE_PERCENT);
  const dips = heldPrices(steps, year).filter(({ priceMinor }) => priceMinor <= ceiling);
  const typicalDip = usualMinor === undefined ? undefined : medianByTime(dips);
  const targetMinor = typicalDip ?? percentBelow(startMinor, PLAIN_TARGET_PERCENT);
  if (targetMinor < 1) return null;
  const within = stepsWithin(steps, year);
  return {
    targetMinor,
    basis: typicalDip === undefined ? "percent" : "history",
    timesMet: timesMet(within, targetMinor),
    days: Math.ceil((year.to - (within[0]?.at ?? year.to)) / DAY),
  };
}

/** As a watch does, it re-arms only when the price is over the target × 1.02. */
function timesMet(steps: readonly Pick<Step, "priceMinor">[], targetMinor: number): number {
  let times = 0;
  let isArmed = true;
  for (const { priceMinor } of steps) {
    if (priceMinor === null) continue;
    if (isArmed && priceMinor <= targetMinor) times += 1;
    isArmed = priceMinor * 100 > targetMinor * 102 || (isArmed && priceMinor > targetMinor);
  }
  return times;
}
