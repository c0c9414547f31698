import type { Gap, Series } from "@lowtide/shared";

/** One day, week or month of a series, in UTC. */
export interface Period {
  at: number;
  /** Absent when it had no price at any time. */
  prices?: { min: number; max: number; close: number; mean: number; duration: number };
  /** The gap that it ended in, if it did. */
  gap: Gap | null;
  source: string;
}

/** The days of a year that has many points. It can always be made again from the points. */
export interface Rollup {
  listingId: string;
  series: Series;
  year: number;
  /** The end of the last day that it covers. */
  until: number;
  days: Period[];
  stamp: number;
}
