import type { BundleOrigin } from "@lowtide/extractors/bundle";
import type { Series } from "@lowtide/shared";

/** A rule version that one site does not use. */
export interface Quarantine {
  ruleVersion: string;
  site: string;
  cause: "contradicted" | "collapsed";
  /** The figures behind it, in words for a maintainer. */
  evidence: string;
  at: number;
  /** Maintainers have been told, and the site's failing listings will be checked again. */
  announced?: boolean;
}

/** The one small row that every process polls. */
export interface RuleState {
  id: "current";
  bundles: Partial<Record<BundleOrigin, { serial: number; key: string; digest: string }>>;
  quarantines: Quarantine[];
  /** How often each rule version's quarantine was lifted. What was counted before no longer counts against it. */
  lifts: Record<string, number>;
  /** The last look at the feed, and why it was of no use. */
  feed?: { checkedAt: number; problem?: string };
  revision: number;
}

export interface StoredBundle {
  digest: string;
  /** The signed bundle as gzipped JSON, in base64. */
  packed: string;
}

/** The id that a listing's link has under other rules than those that it was added with. */
export interface ListingAlias {
  alias: string;
  listingId: string;
}

/** How a listing last fared. `broke`: it failed, and the check before was good. */
export type ListingOutcome = "read" | "broke" | "contradicted";

/** What one process counted in one hour. */
export interface HealthCount {
  hour: number;
  ruleVersion: string;
  site: string;
  writer: string;
  /** The version's `lifts` at the time. */
  round: number;
  observations: number;
  failures: number;
  contradictions: number;
  /** The last few listings, by a hash of their ids. */
  recent: [listing: string, outcome: ListingOutcome, at: number][];
  /** The first few listings that were contradicted, likewise. */
  contradicted: string[];
  expiresAt: number;
}

/** Says where to look for a pending price. The latest record says whether there still is one. */
export interface PendingMark {
  shard: number;
  listingId: string;
  series: Series;
  expiresAt: number;
}

export type SweepTask =
  /** Brings forward the checks of listings that fail or are in doubt, after a site's rule changed. */
  | { type: "recheck"; sites: string[] }
  | { type: "retract" | "restore"; sites: string[]; ruleVersion: string; from: number; before: number };

/** A walk over all listings, which goes on after an interruption. */
export interface Sweep {
  list: "all";
  id: string;
  task: SweepTask;
  cursor: string | null;
  /** Listings brought forward, or points marked. */
  count: number;
  startedAt: number;
  done: boolean;
  expiresAt?: number;
  revision: number;
}
