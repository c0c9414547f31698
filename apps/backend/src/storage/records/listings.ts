import type { PricePick } from "@lowtide/extractors";
import type { Gap, Series } from "@lowtide/shared";

/** What a source remembers of a listing between checks. Only sources read it. */
export type SourceHints = Record<string, string | number | boolean>;

export type FailureReason =
  /** A block page, a CAPTCHA or a 403. It slows the whole site, and counts against no listing. */
  | "blocked"
  /** A 429, or a spent quota. It slows the whole site, and counts against no listing. */
  | "throttled"
  /** No answer, or a 5xx: the shop is down or we are offline. It counts against no listing. */
  | "unreachable"
  | "gone"
  | "unreadable"
  /** Refused by robots.txt or by the address guard. */
  | "disallowed"
  /** A reading in another currency, or of another product. */
  | "mismatch";

export interface Listing {
  id: string;
  url: string;
  supported: boolean;
  /** From the marketplace, or else the first published price. It never changes after that. */
  currency: string | null;
  title: string | null;
  imageUrl: string | null;
  gtin: string | null;
  createdAt: number;
  /** The listing itself is a used item. */
  used?: true;
  hints?: SourceHints;
  /** Where on the page a person saw the right price. */
  pick?: PricePick;
  /** When a pick last changed the price. Baselines leave out what was read before. */
  repickedAt?: number;
  /** Why the last reading calls for a pick. */
  doubt?: "unsure" | "variants";
  /** Such as `{ price: "2.49", unit: "kg" }`. */
  unitPrice?: { price: string; unit: string };
  revision: number;
}

export interface ChangePoint {
  listingId: string;
  series: Series;
  year: number;
  at: number;
  /** Null in a gap. */
  priceMinor: number | null;
  gap: Gap | null;
  reason?: string;
  source: string;
  method?: string;
  ruleVersion?: string;
  /** A retracted point stays stored, and leaves charts, statistics and baselines. */
  retractedAt?: number;
  stamp: number;
}
