// A price history is a step function: each point holds until the next.
import type { Gap, HistoryPoint } from "../words.ts";

export interface Step {
  at: number;
  priceMinor: number | null;
  gap: Gap | null;
  reason?: string | undefined;
}

/** Unix ms. */
export interface Span {
  from: number;
  to: number;
}

export interface Vertex {
  at: number;
  priceMinor: number | null;
}

export function toSteps(points: readonly HistoryPoint[]): Step[] {
  return points.map(({ at, priceMinor, gap, reason }) => ({ at: Date.parse(at), priceMinor, gap, reason }));
}

/** The index of the step in force at `time`, or -1 before the first. */
export function indexInForce(steps: readonly Step[], time: number): number {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((steps[middle] as Step).at <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The steps that hold during a span. The one in force at its start is moved there. */
export function stepsWithin(steps: readonly Step[], { from, to }: Span): Step[] {
  if (to < from) return [];
  const within = steps.slice(Math.max(0, indexInForce(steps, from)), indexInForce(steps, to) + 1);
  if (within[0] && within[0].at < from) within[0] = { ...within[0], at: from };
  return within;
}

/**
 * Keeps at most four steps for each column of pixels: its low, its high, a gap, and its last.
 * The last is what holds until the next column that has a step, so nothing wider than a column changes.
 */
export function reduceSteps(steps: readonly Step[], { from, to }: Span, columns: number): Step[] {
  const columnOf = (step: Step): number => Math.floor(((step.at - from) / (to - from)) * columns);
  const kept: Step[] = [];
  let column: { low?: Step; high?: Step; gap?: Step } = {};
  for (const [index, step] of steps.entries()) {
    if (step.priceMinor === null) column.gap ??= step;
    else {
      if (step.priceMinor < (column.low?.priceMinor ?? Number.POSITIVE_INFINITY)) column.low = step;
      if (step.priceMinor > (column.high?.priceMinor ?? -1)) column.high = step;
    }
    const next = steps[index + 1];
    if (next && columnOf(next) === columnOf(step)) continue;
    kept.push(...[...new Set([...Object.values(column), step])].sort((first, second) => first.at - second.at));
    column = {};
  }
  return kept;
}

/** The corners of the line. A price is drawn up to the next step, or to `until`; a null lifts the pen. */
export function toVertices(steps: readonly Step[], until: number): Vertex[] {
  return steps.flatMap(({ at, priceMinor }, index): Vertex[] => {
    const start = { at, priceMinor };
    return priceMinor === null ? [start] : [start, { at: steps[index + 1]?.at ?? until, priceMinor }];
  });
}

export function gapSpans(steps: readonly Step[], until: number): (Span & { gap: Gap })[] {
  const spans: (Span & { gap: Gap })[] = [];
  for (const [index, { at, gap }] of steps.entries()) {
    if (!gap) continue;
    const to = steps[index + 1]?.at ?? until;
    const before = spans.at(-1);
    if (before?.gap === gap && before.to === at) before.to = to;
    else spans.push({ from: at, to, gap });
  }
  return spans;
}
