import type { Series, WatchKind } from "@lowtide/shared";

export interface WatchTerms {
  kind: WatchKind;
  /** For `under`. */
  targetMinor?: number;
  /** For `percent`. */
  percent?: number;
  againPercent?: number;
}

/** A watch as its user set it. */
export interface Watch extends WatchTerms {
  userId: string;
  id: string;
  listingId: string;
  series: Series;
  createdAt: number;
  changedAt?: number;
  version: number;
  /** The version that last made it active again, so that a skipped pause still re-arms it. */
  resumedVersion: number;
  /** The version that last asked for a moving target to be set afresh, after points were retracted. */
  rebasedVersion?: number;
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
  tags?: string[];
  favourite?: boolean;
  expiresAt?: number;
  revision: number;
}

/** Written before a watch changes. The relay sees that version through to the matcher, if it was committed. */
export interface WatchIntent {
  userId: string;
  watchId: string;
  version: number;
}
