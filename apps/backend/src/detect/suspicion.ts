// Which prices are too surprising to publish on one reading, and what settles them.
import { VISIBLE_PRICE } from "@lowtide/extractors";
import type { PendingPrice } from "../storage/records/latest.ts";
import type { PriceObservation } from "./observations.ts";

/** Only such a fall can be half the 90-day low, so only then is history read. */
export function hasHalved(priceMinor: number, lastMinor: number | null): boolean {
  return lastMinor !== null && priceMinor * 2 < lastMinor;
}

export function isSuspect(observation: PriceObservation, lastMinor: number | null, low90Minor: number | null): boolean {
  const { priceMinor, method, others } = observation;
  if (priceMinor === lastMinor) return false;
  if (priceMinor === 0) return true;
  if (lastMinor === null) return method === VISIBLE_PRICE && !others.some((other) => other.priceMinor === priceMinor);
  const underTheLow = hasHalved(priceMinor, Math.min(lastMinor, low90Minor ?? lastMinor));
  return underTheLow || priceMinor * 10 < lastMinor * 3 || priceMinor >= lastMinor * 3;
}

/** What a fresh fetch says of a pending price. Only methods other than the pending price's own have a say. */
export function secondOpinion(pending: PendingPrice, fresh: PriceObservation): "confirmed" | "contradicted" | "none" {
  const opinions = [fresh, ...fresh.others].filter(({ method }) => method !== pending.method);
  if (opinions.length === 0) return "none";
  const agreeing = opinions.filter(({ priceMinor }) => priceMinor === pending.priceMinor).length;
  return agreeing * 2 >= opinions.length ? "confirmed" : "contradicted";
}
