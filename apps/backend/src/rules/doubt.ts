import type { ProductReading } from "@lowtide/extractors";
import type { Listing } from "../storage/records/listings.ts";

/** Why a person should look at what was read, if they should. */
export function doubtOf({ unsure, variants = [] }: ProductReading): Listing["doubt"] {
  if (unsure) return "unsure";
  return variants.length > 1 ? "variants" : undefined;
}
