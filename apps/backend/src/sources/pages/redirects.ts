import { type ProductReading, readLink } from "@lowtide/extractors";
import { siteOf } from "@lowtide/shared";
import type { Listing } from "../../storage/records/listings.ts";
import { type Failed, failed } from "../results.ts";

const GATE = /\/(?:\w*captcha\w*|blocked|challenge|areyouahuman|log-?in|sign-?in|password|consent)(?:\.\w+)?(?:\/|$)/i;
const HOME = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?){0,2}(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i;
const NO_PRODUCT = /\/(?:s|search|catalogsearch\/result|404|not-?found|error|shop|collections\/[^/]+)(?:\.\w+)?\/?$/i;

export const OTHER_PRODUCT = failed("gone", "The link now leads to another product's page.");

/** `moved`: the address does not tell, so the page has to. */
export type Destination = "same" | "moved" | Failed;

/** What it means that a listing's link led to this address. */
export function judgeDestination(listing: Listing, address: string): Destination {
  const id = idOf(address);
  if (address === listing.url || id === listing.id) return "same";
  const [from, to] = [new URL(listing.url), new URL(address)];
  const samePage = lastSegment(from) === lastSegment(to) && keepsParameters(from, to);
  if (GATE.test(to.pathname) && !samePage)
    return failed("blocked", `${to.host} asks this server to sign in or pass a test.`);

  const noProduct = failed("gone", "The link now leads to the shop's home, search or category page.");
  // A site whose rule is not bundled is judged like any other shop.
  if (listing.supported && listing.id === idOf(listing.url)) {
    if (!id || siteOf(id) !== siteOf(listing.id)) return noProduct;
    // Best Buy sends a product's number on to its code.
    return /:\d+$/.test(listing.id) && /:[\dA-Z]*[A-Z][\dA-Z]*$/.test(id) ? "moved" : OTHER_PRODUCT;
  }
  if (samePage) return "same";
  if (NO_PRODUCT.test(to.pathname) || (HOME.test(to.pathname) && !to.search)) return noProduct;
  const numbers = (url: URL): string | undefined =>
    lastSegment(url)
      .match(/\d{5,}/g)
      ?.join();
  return numbers(from) && numbers(from) === numbers(to) && keepsParameters(from, to) ? "same" : "moved";
}

/** Whether the page that a listing moved to shows the product that it had before. */
export function isSameProduct(listing: Listing, reading: ProductReading, address: string): boolean {
  if (listing.title === null) return true;
  if (listing.gtin && reading.gtin) return Number(listing.gtin) === Number(reading.gtin);
  // Variants share a title, so a parameter that may have picked one must not be lost.
  const sameVariant = listing.supported || keepsParameters(new URL(listing.url), new URL(address));
  return sameVariant && listing.title.toLowerCase() === reading.title?.toLowerCase();
}

export function idOf(address: string): string | undefined {
  const link = readLink(address);
  return link.kind === "listing" ? link.listing.id : undefined;
}

function lastSegment({ pathname }: URL): string {
  return pathname.toLowerCase().split("/").findLast(Boolean) ?? "";
}

function keepsParameters(from: URL, to: URL): boolean {
  return [...from.searchParams].every(([name, value]) => to.searchParams.has(name, value));
}
