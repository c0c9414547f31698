import type { Offer, ProductReading } from "@lowtide/extractors";
import type * as z from "zod";
import type { Answer } from "./guarded-client.ts";

const LONGEST_TITLE = 300;

/** An answer's body, or undefined when it is not JSON of that shape. */
export function parseJson<Shape>({ body }: Answer, schema: z.ZodType<Shape>): Shape | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(body)));
  } catch {
    return undefined;
  }
}

export type JsonOffer = Omit<Offer, "method" | "otherEvidence">;

export interface JsonProduct {
  title?: string | null;
  imageUrl?: string | null;
  gtin?: string | null;
  offers: Partial<Record<keyof ProductReading["offers"], JsonOffer>>;
}

export function noOffer(noOfferReason: string): JsonOffer {
  return { price: null, currency: null, availability: "unknown", noOfferReason };
}

/** The reading of a source that answers in JSON. Such a source is one method, named after it. */
export function jsonReading(listingId: string, method: string, product: JsonProduct): ProductReading {
  const offers = Object.entries(product.offers).map(([series, offer]) => [
    series,
    { ...offer, method, otherEvidence: [] },
  ]);
  return {
    status: "ok",
    listingId,
    title: product.title?.slice(0, LONGEST_TITLE) || null,
    imageUrl: /^https?:\/\/\S{1,2000}$/.exec(product.imageUrl ?? "")?.[0] ?? null,
    gtin: /^(?:\d{8}|\d{12,14})$/.exec(product.gtin ?? "")?.[0] ?? null,
    ruleVersion: `${method}@1`,
    offers: Object.fromEntries(offers),
  };
}
