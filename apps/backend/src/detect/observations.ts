// From a source's answer to one observation a series, or to the reason why the check failed.
import type { Offer, ProductReading } from "@lowtide/extractors";
import { decimalToMinor, type Gap, SERIES, type Series } from "@lowtide/shared";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { FailureReason } from "../storage/records/listings.ts";

export interface PriceObservation {
  priceMinor: number;
  currency: string;
  method: string;
  /** What the other methods read. */
  others: { method: string; priceMinor: number | null }[];
}

export interface GapObservation {
  gap: Gap;
  reason?: string;
}

export type Observation = PriceObservation | GapObservation;

export interface Failure {
  reason: FailureReason;
  detail: string;
}

export interface Observed {
  currency: string | null;
  bySeries: Partial<Record<Series, Observation>>;
}

export function observe(record: LatestRecord, reading: ProductReading): Observed | Failure {
  if (reading.listingId !== record.listingId) {
    return {
      reason: "mismatch",
      detail: `The shop showed another product or variant at this address. If that is the one you want, add ${reading.listingId}.`,
    };
  }
  const shown = SERIES.flatMap((series) => reading.offers[series]?.currency ?? []);
  const currency = record.currency ?? shown[0] ?? null;
  const foreign = shown.find((code) => code !== currency);
  if (foreign) return { reason: "mismatch", detail: `The shop showed its price in ${foreign}, not in ${currency}.` };

  const bySeries: Observed["bySeries"] = {};
  for (const series of SERIES) {
    const offer = reading.offers[series];
    // A kind of offer that the listing has never had needs no gap.
    if (!offer && series !== "new" && !record.series[series]) continue;
    const observation = observeOffer(offer, currency);
    if ("detail" in observation) return observation;
    bySeries[series] = observation;
  }
  return { currency, bySeries };
}

function observeOffer(offer: Offer | undefined, currency: string | null): Observation | Failure {
  if (offer?.availability === "out_of_stock") return { gap: "out_of_stock" };
  if (!offer || offer.price === null) return { gap: "no_offer", reason: offer?.noOfferReason };
  if (currency === null)
    return { reason: "unreadable", detail: "The page does not say which currency its price is in." };
  const priceMinor = decimalToMinor(offer.price, currency);
  if (priceMinor === null)
    return { reason: "unreadable", detail: `${offer.price} is not a possible price in ${currency}.` };
  const others = offer.otherEvidence.map(({ method, price }) => ({
    method,
    priceMinor: decimalToMinor(price, currency),
  }));
  return { priceMinor, currency, method: offer.method, others };
}
