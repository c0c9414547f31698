import type { Gap, Series } from "@lowtide/shared";

/** A reported price that caused a check, until that check's result has been held against it. */
export interface OpenReport {
  listingId: string;
  series: Series;
  priceMinor: number;
  /** When the check was asked for. */
  at: number;
}

/** One extension that sends reports. Nothing ties it to an account or an address. */
export interface Install {
  /** Its public key. */
  key: string;
  confirmed: number;
  contradicted: number;
  /** When it last caused a check, or 0. */
  askedAt: number;
  open: OpenReport[];
  expiresAt: number;
  revision: number;
}

/** A time in Unix ms, and the price or the gap that began then. */
export type PrivatePoint = [at: number, value: number | Gap];

/** One year of prices that only their owner sees. They reach no shared history and no alert. */
export interface PrivateYear {
  userId: string;
  listingId: string;
  series: Series;
  /** `browser`, or the tracker that they were imported from. */
  source: string;
  year: number;
  currency: string;
  /** Ascending. */
  points: PrivatePoint[];
  revision: number;
}
