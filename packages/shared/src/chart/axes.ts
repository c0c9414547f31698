import { scaleLinear, scaleTime } from "d3-scale";
import { DAY, HOUR, MINUTE } from "../durations.ts";
import { currencyDecimals, formatMoney } from "../money.ts";
import type { Span } from "../steps.ts";

const PIXELS_A_TIME_TICK = 100;
const LEAST_TICK_SPACING = 88;

export interface Axis {
  domain: [number, number];
  ticks: number[];
  format(value: number): string;
}

interface PriceAxisInput {
  prices: readonly number[];
  targetMinor?: number | null | undefined;
  currency: string;
  locale?: string | undefined;
}

/** Fits the prices in view. A target joins them unless it is so far off that it would flatten the line. */
export function priceAxis({ prices, targetMinor, currency, locale }: PriceAxisInput): Axis {
  let low = prices.length > 0 ? Math.min(...prices) : (targetMinor ?? 0);
  let high = Math.max(low, ...prices);
  if (targetMinor && targetMinor >= low / 2 && targetMinor <= high * 2) {
    [low, high] = [Math.min(low, targetMinor), Math.max(high, targetMinor)];
  }
  const margin = Math.max(2, (high - low || high / 2) * 0.06);
  const scale = scaleLinear([Math.max(0, low - margin), high + margin], [0, 1]).nice(5);
  const ticks = scale.ticks(5).filter(Number.isInteger);
  const unit = 10 ** currencyDecimals(currency);
  const whole = new Intl.NumberFormat(locale, { style: "currency", currency, maximumFractionDigits: 0 });
  const allWhole = ticks.every((tick) => tick % unit === 0);
  return {
    domain: scale.domain() as [number, number],
    ticks,
    format: (minor) => (allWhole ? whole.format(minor / unit) : formatMoney(minor, currency, locale)),
  };
}

export function timeAxis({ from, to }: Span, width: number, locale?: string): Axis {
  const count = Math.max(2, Math.floor(width / PIXELS_A_TIME_TICK));
  const round = scaleTime([from, to], [0, 1]).ticks(count).map(Number);
  const [first = from, second = to] = round;
  const every = Math.ceil((LEAST_TICK_SPACING * (to - from)) / ((second - first || 1) * width));
  const ticks = round.filter((_, index) => index % every === 0);
  const formatter = new Intl.DateTimeFormat(locale, tickFields(second - first, to - from));
  return { domain: [from, to], ticks, format: (time) => formatter.format(time) };
}

function tickFields(step: number, span: number): Intl.DateTimeFormatOptions {
  if (step > 360 * DAY) return { year: "numeric" };
  if (step > 27 * DAY) return { month: "short", year: "numeric" };
  if (step > 22 * HOUR) return { month: "short", day: "numeric" };
  if (span > DAY) return { weekday: "short", hour: "numeric", minute: "numeric" };
  return { timeStyle: step < MINUTE ? "medium" : "short" };
}
