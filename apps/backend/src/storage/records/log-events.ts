import type { Series } from "@lowtide/shared";
import type { ChangePoint } from "./listings.ts";
import type { Carried, WatchTerms } from "./watches.ts";

interface SeriesEvent {
  listingId: string;
  series: Series;
}

export interface PriceEvent extends Omit<ChangePoint, "year" | "retractedAt" | "stamp"> {
  type: "price";
}

/** All that is now retracted of a series. */
export interface Struck {
  /** When the price was a retracted one, in Unix ms. `to` is not included. `soldOut` is the stock that stands until then. */
  spans: { from: number; to: number; soldOut: boolean }[];
  /** The prices that no standing point has. */
  prices: number[];
}

/** Points were retracted or restored, so the matcher takes its baselines from history afresh. */
export interface BaselineEvent extends SeriesEvent {
  type: "baseline";
  /** Only points after this time count. */
  since: number;
  askedAt: number;
  struck?: Struck;
  /** Published again in case it was lost. It means nothing once it, or a later one, has been applied. */
  repeated?: true;
}

/** What a retraction or a new pick put in the log: a gap if the current price went, and then the baseline. */
export interface BaselineReset {
  gap?: PriceEvent;
  baseline: BaselineEvent;
}

interface OneWatchEvent extends SeriesEvent {
  userId: string;
  watchId: string;
}

/** A committed version of a watch. Versions may be skipped or repeated. */
export interface WatchEvent extends OneWatchEvent, WatchTerms {
  type: "watch";
  version: number;
  resumedVersion: number;
  rebasedVersion?: number;
  active: boolean;
  awaitsCurrency?: true;
  carried?: Carried;
}

interface WithdrawnEvent extends OneWatchEvent {
  type: "withdrawn";
  epoch: number;
}

/** Published only for a watch whose target moves. */
export interface SentEvent extends OneWatchEvent {
  type: "sent";
  epoch: number;
  priceMinor: number;
}

export type SingleWatchEvent = WatchEvent | WithdrawnEvent | SentEvent;
export type LogEvent = PriceEvent | BaselineEvent | SingleWatchEvent;

export interface LogEntry<Event = LogEvent> {
  position: number;
  /** How often the log has been lost, if ever. A former owner may hold entries of a lost one that no other will see. */
  generation?: number;
  event: Event;
}
