// From steps to what is drawn of them.
import type { Span, Step } from "../steps.ts";
import type { Gap } from "../words.ts";

export interface Vertex {
  at: number;
  priceMinor: number | null;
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
