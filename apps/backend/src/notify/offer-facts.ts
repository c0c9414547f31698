import { DAY, type Series } from "@lowtide/shared";
import { loadOneLatest } from "../detect/latest.ts";
import { lowestBetween } from "../history/points.ts";
import type { Context } from "../runtime/context.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";

export interface OfferFacts {
  listing: Listing | undefined;
  latest: LatestRecord;
  matchedUpTo: number;
  /** The position of the last retraction or restoring, or 0. */
  baselinesAt: number;
  low90Minor: number | null;
}

export type ReadFacts = (key: { listingId: string; series: Series }) => Promise<OfferFacts>;

/** The alerts of one outbox entry are checked together, so they share one reading of each series. */
export function sharedFacts(context: Context): ReadFacts {
  const read = new Map<string, Promise<OfferFacts>>();
  return ({ listingId, series }) => {
    const key = `${series} ${listingId}`;
    const facts = read.get(key) ?? readFacts(context, listingId, series);
    read.set(key, facts);
    return facts;
  };
}

async function readFacts(context: Context, listingId: string, series: Series): Promise<OfferFacts> {
  const { listings, seriesStates } = context.storage.tables;
  const latest = await loadOneLatest(context, listingId);
  const span = { from: context.now() - 90 * DAY, before: latest.series[series]?.changedAt ?? 0 };
  const [listing, state, low90Minor] = await Promise.all([
    listings.get({ id: listingId }),
    seriesStates.get({ listingId, series }),
    lowestBetween(context, { listingId, series }, span),
  ]);
  return { listing, latest, matchedUpTo: state?.changedAt ?? 0, baselinesAt: state?.baselinesAt ?? 0, low90Minor };
}
