// A host page themes the chart by setting these variables. The fallbacks suit a light page.
import type { Gap } from "../words.ts";

const LINE_COLOURS = ["#0b7285", "#b35c00", "#7048e8", "#c2255c", "#1864ab", "#5c940d"];

export const COLOURS = {
  text: "var(--lowtide-chart-text, #1c2a30)",
  muted: "var(--lowtide-chart-muted, #56666d)",
  grid: "var(--lowtide-chart-grid, #e3e9eb)",
  surface: "var(--lowtide-chart-surface, #ffffff)",
  target: "var(--lowtide-chart-target, #237a36)",
};

export const GAP_COLOURS: Record<Gap, string> = {
  out_of_stock: "var(--lowtide-chart-out-of-stock, rgba(224, 49, 49, 0.11))",
  no_offer: "var(--lowtide-chart-no-offer, rgba(245, 159, 0, 0.15))",
  unchecked: "var(--lowtide-chart-unchecked, rgba(120, 134, 142, 0.16))",
};

export function lineColour(index: number): string {
  const slot = index % LINE_COLOURS.length;
  return `var(--lowtide-chart-line-${slot + 1}, ${LINE_COLOURS[slot]})`;
}

export const IMPORTED_DASHES = "2 3";
export const TARGET_DASHES = "6 4";
