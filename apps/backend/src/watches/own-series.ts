// A watch that names no series follows the listing's own, which is not known before the first reading.
import type { ProductReading } from "@lowtide/extractors";
import type { Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Listing } from "../storage/records/listings.ts";
import type { Watch } from "../storage/records/watches.ts";
import { commitWatch, type WatchFields } from "./commit-watch.ts";

export function ownSeries(listing: Listing | undefined): Series {
  return listing?.used ? "used" : "new";
}

/** The first reading decides: a product whose new offers run out has not become a used item. */
export function isUsedItem(listing: Listing, { offers }: ProductReading, isFirst: boolean): boolean {
  if (isFirst) return offers.used !== undefined && offers.new === undefined;
  return listing.used === true && !offers.new?.price;
}

/**
 * The relay's part, once the matcher has this version. True if it changed the watch. A move takes two versions,
 * since each series is matched by itself: one leaves the old index, and the next enters the new.
 */
export async function moveToOwnSeries(context: Context, watch: Watch): Promise<boolean> {
  if (!watch.seriesOpen || watch.deleted) return false;
  const isOut = watch.seriesOpen === "moving";
  if (!isOut && !(await context.storage.tables.listings.get({ id: watch.listingId }))?.used) return false;
  await commitWatch(context, watch, (current = watch): WatchFields => {
    if (!current.seriesOpen) return current;
    return isOut ? { ...current, series: "used", seriesOpen: undefined } : { ...current, seriesOpen: "moving" };
  });
  return true;
}
