import type { Series, WatchKind } from "@lowtide/shared";
import type { BaselineReset } from "./log-events.ts";

export interface WatchTerms {
  kind: WatchKind;
  /** For `under`. */
  targetMinor?: number;
  /** For `percent`. */
  percent?: number;
  againPercent?: number;
}

/** What an imported watch needs of its shop's currency, which no price has shown yet. */
export interface Awaited {
  /** The currency that the file named. */
  currency?: string;
  /** An `under` watch's target, in major units, as text with no ambiguous separator. */
  target?: string;
  /** Why the target does not fit the shop's currency. Only its user can mend that. */
  problem?: string;
}

/** Where a watch stood on the server that it was exported from. */
export interface Carried {
  state: "ARMED" | "MET";
  /** For `percent` and `lowest`, whose targets the matcher sets. */
  targetMinor?: number;
  baseMinor?: number;
  /** The price that its user was last told. */
  toldMinor?: number;
}

/** A watch as its user set it. */
export interface Watch extends WatchTerms {
  userId: string;
  id: string;
  listingId: string;
  series: Series;
  /** The series is a guess, made before the listing's first reading. While `moving`, the watch is in no index. */
  seriesOpen?: "waiting" | "moving";
  createdAt: number;
  changedAt?: number;
  version: number;
  /** The version that last made it active again, so that a skipped pause still re-arms it. */
  resumedVersion: number;
  /** The version that last asked for a moving target to be set afresh, after points were retracted. */
  rebasedVersion?: number;
  /** What the matcher must have applied before that version. */
  rebasedAfter?: BaselineReset;
  paused: boolean;
  /** A deleted watch is kept until `expiresAt`, for the matcher and for undo. */
  deleted?: boolean;
  /** Paused until this time. */
  snoozedUntil?: number;
  /** Pauses itself at this time. */
  endsAt?: number;
  boughtAt?: number;
  /** Absent: all of the user's channels at send time. */
  channelIds?: string[];
  /** Its alerts wait until this time, so that an import gives one message. */
  tellAfter?: number;
  /** Until this is gone, the watch is not judged. */
  awaited?: Awaited;
  carried?: Carried;
  tags?: string[];
  favourite?: boolean;
  expiresAt?: number;
  revision: number;
}

/** Says where to look for a user's watch of a listing. It is written first, so the watch may be missing or deleted. */
export interface ListingWatch {
  userId: string;
  listingId: string;
  watchId: string;
}

/** Written before a watch changes. The relay sees that version through to the matcher, if it was committed. */
export interface WatchIntent {
  userId: string;
  watchId: string;
  version: number;
}

/** Held while a user's import runs, so that two at once cannot add one watch twice. */
export interface ImportTurn {
  userId: string;
  expiresAt: number;
  revision: number;
}
