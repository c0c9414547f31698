import type { PageReading, ProductReading } from "@lowtide/extractors";
import type { Answer } from "../guarded-client.ts";
import { jsonReading } from "../json-reading.ts";
import type { PageHints } from "../pages/hints.ts";
import type { PageCheck } from "../pages/page-check.ts";
import { type Failed, statusFailure } from "../results.ts";
import type { JsonPlace, Platform } from "./platform.ts";
import { shopify } from "./shopify.ts";
import { wooCommerce } from "./woocommerce.ts";

const PLATFORMS = [shopify, wooCommerce];

export interface JsonSource extends JsonPlace {
  platform: Platform;
}

export interface FetchedJson {
  outcome: "fetched";
  answer: Answer;
  reading: ProductReading;
}

export function findJson(page: Answer): JsonSource | undefined {
  for (const platform of PLATFORMS) {
    const place = platform.find(page);
    if (place) return { platform, ...place };
  }
  return undefined;
}

export function rememberedJson({ platform: name, jsonUrl, currency }: PageHints): JsonSource | undefined {
  const platform = PLATFORMS.find((known) => known.name === name);
  return platform && jsonUrl ? { platform, jsonUrl, currency } : undefined;
}

export function jsonHints({ platform, jsonUrl, currency }: JsonSource, { offers }: ProductReading): PageHints {
  return { platform: platform.name, jsonUrl, currency, price: (currency && offers.new?.price) || undefined };
}

/** Undefined when the JSON is of no use, and the page should be read. `fetched` saves the request. */
export async function fetchJson(
  { listing, visit, now }: PageCheck,
  source: JsonSource,
  fetched?: Answer,
): Promise<FetchedJson | Failed | undefined> {
  // A redirect may lead to another product, which only the page can tell.
  const answer =
    fetched ?? (await visit.fetch({ url: source.jsonUrl, headers: { accept: "application/json" } }, () => false));
  const failure = answer.outcome === "failed" ? answer : statusFailure(answer, now());
  if (failure?.reason === "throttled") return failure;
  if (answer.outcome === "failed") return answer.reason === "unreachable" ? answer : undefined;
  const product = failure ? undefined : source.platform.read(answer, new URL(listing.url), source);
  if (!product || "outcome" in product) return product;
  return { outcome: "fetched", answer, reading: jsonReading(listing.id, source.platform.name, product) };
}

/** JSON can be before tax, or miss a discount or a pick. So it replaces a page only if the page has nothing against it. */
export function mayReplace(page: PageReading, json: ProductReading): boolean {
  if (page.status !== "ok") return true;
  const { new: shown, ...otherSeries } = page.offers;
  const given = json.offers.new;
  if (!shown || !given || Object.keys(otherSeries).length > 0) return false;
  if (shown.currency !== null && given.currency !== null && shown.currency !== given.currency) return false;
  return page.unsure === true || shown.price === null || Number(shown.price) === Number(given.price);
}
