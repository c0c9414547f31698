// A price history is a step function: each point holds until the next.
import type { Gap, HistoryPoint } from "./words.ts";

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
