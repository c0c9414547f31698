import type { Gap, Series, WatchKind, WatchState } from "@lowtide/shared";
import type { Alert, AlertReference } from "./alerts.ts";
import type { Struck } from "./log-events.ts";

/** A watch as the matcher has judged it. It outlives pause and delete. */
export interface WatchRecord {
  userId: string;
  watchId: string;
  listingId: string;
  series: Series;
  version: number;
  active: boolean;
  /** Its amounts mean nothing until the shop's currency is known, so it stays PENDING. */
  awaitsCurrency?: true;
  sub: number;
  kind: WatchKind;
  state: WatchState;
  epoch: number;
  /** Null for `restock`, and while a target waits for a first price. */
  targetMinor: number | null;
  percent?: number;
  /** The price that `percent` is taken from. */
  baseMinor?: number;
  againPercent?: number;
  /** The further drop that a MET watch waits for. `firedAt` is that of the alert that was told. */
  again?: {
    toldMinor: number;
    fired: boolean;
    firedAt?: number;
    /** What a `restock` watch told before, to go back to if `toldMinor` is retracted. */
    earlier?: number[];
  };
  /** The position of the event that last fired it. */
  firedAt?: number;
  /** The time of the last price event when a rise, a sell-out or a retraction re-armed it, until it fires or its target is changed. */
  roseAt?: number;
  /** The last epoch whose alert came back as sent. */
  toldEpoch?: number;
  stamp: number;
}

/** A place in the index where a price can change a watch. It carries the record, so a crossing reads nothing else. */
export interface IndexRow extends WatchRecord {
  /** A target, or a negative place for rows that have none. */
  place: number;
  /** A MET watch that waits for a further drop has two rows. */
  purpose: "target" | "again";
  /** What a price can do to this row. */
  awaits: "fire" | "rearm" | "nothing";
  /** How the event at `stamp` changed the armed count through this row, so that a replay counts the same. */
  armedChange: number;
}

/** What one event does to one watch. */
export interface Decision {
  before?: WatchRecord;
  after: WatchRecord;
  alert?: Alert;
  /** An earlier alert that the notifier should look at again. */
  revisit?: AlertReference;
}

/** Places in the index, both ends included. */
export interface IndexSpan {
  from: number;
  to: number;
  /** Only rows that await this are judged. Absent: all. */
  awaits?: IndexRow["awaits"];
}

/** Work that has been decided and may be half done. Whoever finds it finishes it before anything else. */
export type Claim = { type: "price"; spans: IndexSpan[]; struck?: Struck } | { type: "watches"; decisions: Decision[] };

/** The matcher's view of a series. All but the counts and bounds already include the claimed event. */
export interface SeriesState {
  listingId: string;
  series: Series;
  /** The last event applied or claimed. */
  position: number;
  /** Of the log that the event came from. */
  generation?: number;
  /** The position of the last event that became a dead letter. */
  skippedUpTo?: number;
  /** The last known price. It stays through a gap. */
  priceMinor: number | null;
  gap: Gap | null;
  /** The last known price before that one. */
  previousMinor: number | null;
  lowMinor: number | null;
  /** The position of the last event that took the baselines afresh. */
  baselinesAt?: number;
  /** The latest `askedAt` of those events. */
  baselinesAskedAt?: number;
  /** The last stock state seen. Other gaps leave it as it was. */
  inStock: boolean | null;
  /** The times of the first and the last price event; 0 before the first. */
  firstAt: number;
  changedAt: number;
  /** Watches ever indexed, which decides a new one's sub. */
  indexed: number;
  watches: number;
  armed: number;
  highestArmed: number | null;
  lowestMet: number | null;
  restockWatches: number;
  /** Some watch waits for a first price. */
  awaitsPrice: boolean;
  claim?: Claim;
  revision: number;
}
