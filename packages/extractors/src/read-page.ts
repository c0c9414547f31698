import { wallOrErrorPage } from "./generic/page-kind.ts";
import { readGeneric } from "./generic/read-generic.ts";
import { OverLimit } from "./html/over-limit.ts";
import { Page } from "./html/page.ts";
import { findShop } from "./links/find-marketplace.ts";
import { readLink } from "./links/read-link.ts";
import type { PricePick } from "./price-pick.ts";
import { LARGEST_PAGE, type LinkReading, type ListingLink, type PageReading } from "./reading.ts";
import { BUNDLED_RULES } from "./rules/bundled-rules.ts";
import type { Rules } from "./rules/rule-schema.ts";
import { isRulePick, readWithRule } from "./site/read-with-rule.ts";

const LARGEST_WALL = 300_000;

export interface PageInput {
  html: string;
  url: string;
  /** A site with no rule among these is read by the generic reader. */
  rules?: Rules;
  /** Reads the price at this place and no other. */
  pick?: PricePick;
  /** Asks for the ranked candidates. */
  explain?: boolean;
}

/** Reads a product's offers from its page. No page makes it throw. */
export function readPage(input: PageInput): PageReading {
  const link = identify(input.url, input.rules ?? BUNDLED_RULES);
  const known = link.kind === "listing" ? { listingId: link.listing.id } : {};
  if (input.html.length > LARGEST_PAGE)
    return { status: "unreadable", ...known, reason: "The page is larger than 10 MB." };
  try {
    if (link.kind === "listing") return readListing(input, link.listing);
    const reason =
      link.kind === "refused" ? link.message : "A short link names no product. Give the address that it leads to.";
    const wall =
      input.html.length < LARGEST_WALL ? wallOrErrorPage(new Page(input.html, new URL("about:blank")), "") : null;
    return wall?.status === "blocked" ? wall : { status: "not_product", reason };
  } catch (error) {
    if (error instanceof OverLimit) return { status: "unreadable", ...known, reason: error.message };
    throw error;
  }
}

/** Leaving a site's rule out changes how its pages are read, and not which listing a link names. */
function identify(url: string, rules: Rules): LinkReading {
  const link = readLink(url, rules);
  return link.kind === "listing" && !link.listing.supported && rules !== BUNDLED_RULES ? readLink(url) : link;
}

function readListing(
  { html, url, rules = BUNDLED_RULES, pick, explain }: PageInput,
  listing: ListingLink,
): PageReading {
  const page = new Page(html, new URL(/^https?:\/\//i.test(url) && URL.canParse(url) ? url : listing.url));
  const shop = findShop(new URL(listing.url), rules);
  const request = { listingId: listing.id, pick, explain };
  if (!shop || (pick && !isRulePick(pick))) return readGeneric(page, request);
  const reading = readWithRule(page, { shop, listing, pick, explain });
  if (!explain || reading.status !== "unreadable") return reading;
  // The rule has failed, so show where else the price might be.
  const others = readGeneric(page, { ...request, pick: undefined }).candidates ?? [];
  return {
    ...reading,
    candidates: [...(reading.candidates ?? []), ...others.map((other) => ({ ...other, chosen: false }))],
  };
}
