import type { Availability, Series } from "@lowtide/shared";
import type { PricePick } from "./price-pick.ts";

/** The listing that a link names. Every form of a link gives the same one. */
export interface ListingLink {
  /** `amazon.de:B0C1234567`; for a shop with no rule, the host and a hash of the tidied link. */
  id: string;
  /** The address to fetch, and to send the shopper to. */
  url: string;
  /** Whether a site rule covers it. */
  supported: boolean;
  /** The marketplace's currency, where the link alone tells it. */
  currency: string | null;
}

export type LinkReading =
  | { kind: "listing"; listing: ListingLink }
  /** Only following its redirects can tell the listing. */
  | { kind: "short"; url: string }
  | { kind: "refused"; message: string };

/** What one kind of evidence says that the price is, as a decimal string. */
export interface Evidence {
  method: string;
  price: string;
}

export interface Offer {
  /** A decimal string, or null when the page has no price for this series. */
  price: string | null;
  /** The currency that the page shows. */
  currency: string | null;
  availability: Availability;
  /** The evidence that the price came from; `VISIBLE_PRICE` for the heuristic. */
  method: string;
  /** What each other, independent method read for the same offer, whether it agrees or not. */
  otherEvidence: Evidence[];
  /** Why a page that was read correctly has no offer, in words for a shopper. */
  noOfferReason?: string;
}

export const VISIBLE_PRICE = "visible-price";

/** What about the visitor may have changed the price that the page shows. */
export interface PageContext {
  signedIn: boolean;
  memberPrice: boolean;
  coupon: boolean;
  /** ISO 3166-1 alpha-2, where the page names the country that it delivers to. */
  deliveryCountry: string | null;
}

export interface Variant {
  label: string;
  /** The variant's own link, where it has one. */
  url: string | null;
  price: string | null;
  /** Reads this variant from the same page, for one with no link of its own. */
  pick?: PricePick;
}

/** One price that the page holds, and what the reader made of it. */
export interface PriceCandidate {
  price: string;
  currency: string | null;
  method: string;
  /** The text around it, as plain text. */
  context: string;
  chosen: boolean;
  /** Why it won or lost. */
  why: string;
  /** Give it to `readPage` to read the same place again. */
  pick: PricePick;
}

export interface ProductReading {
  status: "ok";
  /** The listing that the page itself claims to be, where it says; else the link's. */
  listingId: string;
  title: string | null;
  imageUrl: string | null;
  gtin: string | null;
  /** The rule that read the page, as `amazon@1` or `generic@1`. */
  ruleVersion: string;
  /** A series that is absent has no offer on the page. */
  offers: Partial<Record<Series, Offer>>;
  /** The struck or recommended price. */
  listPrice?: string;
  /** The price per unit, such as `{ price: "2.49", unit: "kg" }`. */
  unitPrice?: { price: string; unit: string };
  variants?: Variant[];
  context?: PageContext;
  /** Set when the evidence is thin or divided, so that a person should pick the price. */
  unsure?: boolean;
  /** Best first. Present when `readPage` was asked to `explain`. */
  candidates?: PriceCandidate[];
}

export interface FailedReading {
  status: "blocked" | "not_product" | "unreadable";
  listingId?: string;
  reason: string;
  /** The rule that tried. */
  ruleVersion?: string;
  /** Best first. Present when `readPage` was asked to `explain`. */
  candidates?: PriceCandidate[];
}

export type PageReading = ProductReading | FailedReading;

/** In bytes, and so also in characters. */
export const LARGEST_PAGE = 10 * 1024 * 1024;

/** What a reading says of the product, apart from its offers. */
export type ProductDetails = Omit<ProductReading, "status" | "listingId" | "ruleVersion" | "offers">;
