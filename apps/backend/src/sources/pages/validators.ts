import { isDeepStrictEqual } from "node:util";
import type { ProductReading } from "@lowtide/extractors";
import type { Answer } from "../guarded-client.ts";
import type { PageHints } from "./hints.ts";

const LONGEST_KEPT = 4000;

type Validators = Pick<PageHints, "etag" | "lastModified" | "reading" | "falseValidators">;

export function conditionalHeaders({ etag, lastModified }: Validators): Record<string, string> {
  if (etag) return { "if-none-match": etag };
  return lastModified ? { "if-modified-since": lastModified } : {};
}

/** A "not modified" is answered with this, so that detection sees just what a full fetch would have given it. */
export function keptReading({ reading }: Validators): ProductReading | undefined {
  return reading ? JSON.parse(reading) : undefined;
}

/** What to remember after a full fetch. Many shops send a new validator each time, so only a `review` takes it. */
export function nextValidators(
  kept: Validators,
  { headers, reading, review }: { headers: Answer["headers"]; reading: ProductReading; review: boolean },
): Validators {
  const { etag } = headers;
  const lastModified = etag ? undefined : headers["last-modified"];
  const before = keptReading(kept);
  const text = JSON.stringify(reading);
  const sameOffers = isDeepStrictEqual(before?.offers, JSON.parse(text).offers);
  const sameValidator = etag === kept.etag && lastModified === kept.lastModified;
  if (kept.falseValidators || (before && sameValidator && !sameOffers)) return { falseValidators: true };
  if (sameOffers && !review) return { etag: kept.etag, lastModified: kept.lastModified, reading: kept.reading };
  const validator = etag ?? lastModified;
  return validator && validator.length + text.length <= LONGEST_KEPT ? { etag, lastModified, reading: text } : {};
}
