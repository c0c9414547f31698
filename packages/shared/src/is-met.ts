import type { WatchKind, WatchState } from "./words.ts";

/**
 * Whether to show a watch as met at today's price, which is null in a gap.
 * A watch stays MET until the price is 2 % over its target, but a price over the target is no deal.
 */
export function isMetAt(
  { kind, state, targetMinor }: { kind: WatchKind; state: WatchState; targetMinor: number | null },
  priceMinor: number | null,
): boolean {
  if (priceMinor === null) return false;
  return kind === "restock" ? state === "MET" : targetMinor !== null && priceMinor <= targetMinor;
}
