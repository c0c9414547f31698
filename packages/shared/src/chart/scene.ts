// Decides what is drawn. The components only draw it.
import { formatMoney } from "../money.ts";
import { type Span, type Step, stepsWithin, toSteps } from "../steps.ts";
import type { Gap, HistoryPoint } from "../words.ts";
import { type Axis, priceAxis, timeAxis } from "./axes.ts";
import { lineColour } from "./look.ts";
import { gapSpans, reduceSteps, toVertices, type Vertex } from "./outline.ts";

const PIXELS_A_CHARACTER = 7;
export const MARGIN = { top: 10, right: 10, bottom: 26 };

/** One series of one listing. */
export interface ChartLine {
  /** Unique among the chart's lines. */
  label: string;
  /** Ascending. */
  points: readonly HistoryPoint[];
  /** Imported or private history: it is dotted, and ends at its last point. */
  imported?: boolean;
  /** Which of the colours it takes. By default its place among the lines. */
  colourIndex?: number;
}

export interface AlertMark {
  at: string;
  priceMinor: number;
}

export interface Track {
  label: string;
  imported: boolean;
  colour: string;
  steps: Step[];
}

export interface SceneInput {
  tracks: Track[];
  view: Span;
  width: number;
  height: number;
  currency: string;
  locale?: string | undefined;
  targetMinor?: number | null | undefined;
  alerts: readonly AlertMark[];
}

export interface Scene extends Omit<SceneInput, "tracks" | "alerts"> {
  tracks: (Track & { until: number; vertices: Vertex[] })[];
  /** Those of the first line only: shading for several lines could not be told apart. */
  gaps: (Span & { gap: Gap })[];
  alerts: { at: number; priceMinor: number }[];
  prices: Axis;
  times: Axis;
  plot: { left: number; top: number; width: number; height: number };
  x(time: number): number;
  y(priceMinor: number): number;
  money(priceMinor: number): string;
}

export function toTracks(lines: readonly ChartLine[]): Track[] {
  return lines
    .map(({ label, points, imported = false, colourIndex }, index) => ({
      label,
      imported,
      colour: lineColour(colourIndex ?? index),
      steps: toSteps(points),
    }))
    .filter((track) => track.steps.length > 0);
}

export function composeScene(input: SceneInput): Scene {
  const { view, width, height, currency, locale } = input;
  const reduced = input.tracks.map((track) => {
    const until = track.imported ? Math.min(view.to, track.steps.at(-1)?.at ?? 0) : view.to;
    return { track, until, shown: reduceSteps(stepsWithin(track.steps, { ...view, to: until }), view, width) };
  });
  // Several watches can alert on one price.
  const alerts = [...new Map(input.alerts.map((alert) => [`${alert.at} ${alert.priceMinor}`, alert])).values()]
    .map(({ at, priceMinor }) => ({ at: Date.parse(at), priceMinor }))
    .filter(({ at }) => at >= view.from && at <= view.to);
  const inView = [...reduced.flatMap(({ shown }) => shown), ...alerts].flatMap((step) => step.priceMinor ?? []);
  const prices = priceAxis({ ...input, prices: inView });
  const left = 14 + PIXELS_A_CHARACTER * Math.max(...prices.ticks.map((tick) => prices.format(tick).length));
  const plot = {
    left,
    top: MARGIN.top,
    width: width - left - MARGIN.right,
    height: height - MARGIN.top - MARGIN.bottom,
  };
  const [lowest, highest] = prices.domain;
  return {
    ...input,
    tracks: reduced.map(({ track, until, shown }) => ({ ...track, until, vertices: toVertices(shown, until) })),
    gaps: reduced[0] ? gapSpans(reduced[0].shown, reduced[0].until) : [],
    alerts,
    prices,
    times: timeAxis(view, plot.width, locale),
    plot,
    x: (time) => plot.left + ((time - view.from) / (view.to - view.from)) * plot.width,
    y: (priceMinor) => plot.top + ((highest - priceMinor) / (highest - lowest)) * plot.height,
    money: (priceMinor) => formatMoney(priceMinor, currency, locale),
  };
}
