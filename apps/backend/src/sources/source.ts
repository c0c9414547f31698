import type { PageReading, PriceCandidate, ProductReading, Rules } from "@lowtide/extractors";
import type { FailureReason, Listing, SourceHints } from "../storage/records/listings.ts";

export interface CheckRequest {
  listing: Listing;
  /** Set when a suspect price awaits confirmation: the methods that it came from, so that others are sought. */
  verify?: { methods: string[] };
  /** Reads the page itself, afresh, and gives every price that it holds. */
  explain?: boolean;
}

/** A listing that has no pick, and whose row has not been read. An API needs no more than its id. */
interface UnreadListing {
  id: string;
  pick?: undefined;
  read(): Promise<Listing>;
}

export type SourceRequest = Omit<CheckRequest, "listing"> & { listing: Listing | UnreadListing };

export type CheckResult =
  | {
      outcome: "read";
      /** The kind of source, as history shows it: `page`, `shopify`, `amazon-api`… */
      source: string;
      reading: ProductReading;
      /** What the source wants stored with the listing for its next check, when that has changed. */
      hints?: SourceHints;
      /** Its first request and those that took no turn, when more than one. They are charged afterwards. */
      calls?: number;
    }
  | {
      outcome: "failed";
      reason: FailureReason;
      /** The cause, in words for the listing's watchers. */
      detail: string;
      retryAfterMs?: number;
      /** The rule that could not read the page. */
      ruleVersion?: string;
      candidates?: PriceCandidate[];
      calls?: number;
    };

/** How fast one site may be asked. A token buys one call, for up to `batchSize` listings. */
export interface SourceLimits {
  /** Names the token bucket. Sites that one API serves share a bucket. */
  bucket: string;
  callsPerSecond: number;
  callsPerDay?: number;
  batchSize: number;
}

/** Waits until a check may make a further request, and pays for it. False when that would take too long. */
export type TakeTurn = () => Promise<boolean>;

export interface Sources {
  limits(site: string): SourceLimits;
  /** Checks listings of one site in one call. Gives a result for each, in order, and never throws for a shop's fault. */
  check(requests: SourceRequest[], takeTurn?: TakeTurn): Promise<CheckResult[]>;
}

interface PageToRead extends CheckRequest {
  bytes: Uint8Array;
  contentType?: string;
  /** In place of those in force. */
  rules?: Rules;
}

/** Reads a fetched page with the rules in force for that listing. */
export interface PageReader {
  (page: PageToRead): Promise<PageReading>;
  /** Changes whenever the same page might be read differently. Without it, no request is conditional. */
  version?(listing: Listing): Promise<string>;
}
