import type { Availability, Series } from "@lowtide/shared";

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
}

export interface FailedReading {
  status: "blocked" | "not_product" | "unreadable";
  listingId?: string;
  reason: string;
}

export type PageReading = ProductReading | FailedReading;
