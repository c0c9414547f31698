import { selectAll, selectOne } from "css-select";
import { DomUtils, parseDocument } from "htmlparser2";
import { readLink } from "./links/read-link.ts";
import type { PricePick } from "./price-pick.ts";
import type { PageReading } from "./reading.ts";
import type { Rules } from "./rules/rule-schema.ts";

export interface PageInput {
  html: string;
  url: string;
  rules?: Rules;
  pick?: PricePick;
  /** Asks for the ranked candidates. */
  explain?: boolean;
}

export function readPage({ html, url, rules }: PageInput): PageReading {
  const link = readLink(url, rules);
  if (link.kind !== "listing") return { status: "not_product", reason: "The link names no product." };
  const listingId = link.listing.id;
  const document = parseDocument(html);
  const shown = /\d+(?:\.\d+)?/.exec(DomUtils.textContent(selectOne(".price", document) ?? []))?.[0];
  for (const script of selectAll('script[type="application/ld+json"]', document)) {
    const product = JSON.parse(DomUtils.textContent(script));
    const offer = [product.offers].flat()[0];
    if (offer?.price === undefined) continue;
    const availability = /OutOfStock/.test(offer.availability) ? "out_of_stock" : "in_stock";
    const otherEvidence = shown ? [{ method: "visible-price", price: shown }] : [];
    const currency = offer.priceCurrency ?? null;
    return {
      status: "ok",
      listingId,
      title: product.name ?? null,
      imageUrl: null,
      gtin: null,
      ruleVersion: "generic@1",
      offers: { new: { price: String(offer.price), currency, availability, method: "structured-data", otherEvidence } },
    };
  }
  return { status: "unreadable", listingId, reason: "No price was found on the page." };
}
