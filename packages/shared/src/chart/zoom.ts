import { MINUTE } from "../durations.ts";
import type { Span } from "../steps.ts";

export const SHORTEST_VIEW = MINUTE;

/** Slides a span into `whole`, and keeps it long enough to draw. */
export function fitSpan({ from, to }: Span, whole: Span): Span {
  const length = Math.min(whole.to - whole.from, Math.max(SHORTEST_VIEW, to - from));
  const start = Math.max(whole.from, Math.min(from, whole.to - length));
  return { from: start, to: start + length };
}

/** The end stays put, since the latest prices matter most. */
export function scaleSpan({ from, to }: Span, factor: number): Span {
  return { from: to - Math.round((to - from) * factor), to };
}

export function shiftSpan({ from, to }: Span, share: number): Span {
  const shift = Math.round((to - from) * share);
  return { from: from + shift, to: to + shift };
}
