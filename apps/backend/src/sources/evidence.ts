import type { Evidence, Offer, ProductReading } from "@lowtide/extractors";
import { SERIES } from "@lowtide/shared";

/** Every method's price for an offer, its own first. */
function evidenceOf({ price, method, otherEvidence }: Offer): Evidence[] {
  return price === null ? [] : [{ method, price }, ...otherEvidence];
}

/** Whether some price in a reading rests on nothing but these methods. */
export function lacksSecondMethod({ offers }: ProductReading, methods: string[]): boolean {
  return Object.values(offers).some(
    (offer) => offer.price !== null && evidenceOf(offer).every(({ method }) => methods.includes(method)),
  );
}

/** Adds what another reading says of the same offers. Another product or currency is no evidence. */
export function withEvidence(reading: ProductReading, other: ProductReading): ProductReading {
  if (other.listingId !== reading.listingId) return reading;
  const offers = { ...reading.offers };
  for (const series of SERIES) {
    const [offer, second] = [offers[series], other.offers[series]];
    if (!offer?.price || !second || (second.currency ?? offer.currency) !== offer.currency) continue;
    const known = evidenceOf(offer).map(({ method }) => method);
    const fresh = evidenceOf(second).filter(({ method }) => !known.includes(method));
    offers[series] = { ...offer, otherEvidence: [...offer.otherEvidence, ...fresh] };
  }
  return { ...reading, offers };
}
