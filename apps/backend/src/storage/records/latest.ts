import type { Gap, Series } from "@lowtide/shared";
import type { FailureReason } from "./listings.ts";

/** A suspect price: not charted and not matched until a second method, or a person, confirms it. */
export interface PendingPrice {
  priceMinor: number;
  currency: string;
  method: string;
  source: string;
  ruleVersion: string;
  seenAt: number;
  /** A fresh fetch saw it again, and had no second method. */
  unconfirmed?: boolean;
}

export interface LatestSeries {
  /** The last published price. It stays through a gap. */
  priceMinor: number | null;
  gap: Gap | null;
  /** The time of the last change point, or 0 before the first. */
  changedAt: number;
  /** Why there is no offer. */
  reason?: string;
  pending?: PendingPrice;
  /** Set while readings of this series are in doubt: the published price goes stale then, whatever other checks find. */
  doubtedUntil?: number;
  /** A price that a person rejected. It is not held for confirmation again. */
  rejectedMinor?: number;
}

/** What the matcher tells the scheduler about one series. */
export interface Demand {
  watches: number;
  armed: number;
  nearestTargetMinor: number | null;
}

/** The one record that a check reads and writes. It can be rebuilt from the tables. */
export interface LatestRecord {
  listingId: string;
  sequence: number;
  currency: string | null;
  series: Partial<Record<Series, LatestSeries>>;
  demand: Partial<Record<Series, Demand>>;
  /** When the newest check began, good or not. An older one is ignored. */
  fetchedAt: number;
  /** When the last good check began. */
  checkedAt: number | null;
  /** With no good check by this time, the price is stale and history shows a gap. */
  staleAt: number | null;
  nextCheckAt: number;
  /** A priority check was asked for at this time, and no check has begun since. */
  requestedAt?: number;
  /** Its place among the overdue, by value, until it is checked. */
  overdueRank?: number;
  /** `count` is the run of failures that were the listing's own, and `tries` of those that were not. */
  failure?: { reason: FailureReason; detail: string; count: number; tries?: number };
  /** Tenths of days with a change of price or stock, as they stood at the last one. `at` is a whole minute. */
  moves?: { tenths: number; at: number };
  /** Chart views, as they stood at that time. */
  interest?: { views: number; at: number };
  /** Active watches that are marked as favourites. */
  favourites?: number;
  /** Of the details that were last stored in the listing's row. Without it, a check reads that row first. */
  detailsDigest?: number;
  /** The record was rebuilt, so the next observation is published even if it looks the same. */
  rebuilt?: boolean;
}
