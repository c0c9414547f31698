// Pages are read here, with the backend's engine, so that the shop's own thread is not held up. No page leaves the browser.

import { type ListingLink, listingFromId, type PageContext, type PageReading, readPage } from "@lowtide/extractors";
import { decimalToMinor, SERIES, type Series } from "@lowtide/shared";
import { afterMove } from "../page/sieve.ts";
import type { Snapshot } from "../page/snapshot.ts";
import { load } from "../store.ts";
import { listingAt } from "./places.ts";
import { runInTab } from "./scripts.ts";
import { isWishList } from "./wish-list.ts";

/** What this browser sees on a product's page. */
export interface Sighting {
  /** The one that the page says it is. */
  listing: ListingLink;
  title: string | null;
  currency: string | null;
  offers: Partial<Record<Series, number | "out_of_stock" | "no_offer">>;
  context?: PageContext;
  ruleVersion: string;
  unsure: boolean;
}

export type PageView = { status: "ok"; sighting: Sighting } | { status: Exclude<PageReading["status"], "ok"> };

export async function read({ url, html }: Snapshot): Promise<PageView> {
  const found = await listingAt(url);
  if (!found) return { status: "not_product" };
  const { listing, rules } = found;
  const own = rules.forPage(listing);
  const reading = readPage({ html, url, rules: own, pick: (await load("picks")).picks[listing.id] });
  if (reading.status !== "ok") return { status: reading.status };
  const { title, context, ruleVersion, unsure = false } = reading;
  // A shop whose rule is quarantined is no place for the generic reader to guess.
  if (listing.supported && own.length === 0 && unsure) return { status: "unreadable" };

  const currency = SERIES.flatMap((series) => reading.offers[series]?.currency ?? [])[0] ?? listing.currency;
  const offers: Sighting["offers"] = {};
  for (const series of SERIES) {
    const offer = reading.offers[series];
    if (offer?.availability === "out_of_stock") offers[series] = "out_of_stock";
    else if (offer?.price === null) offers[series] = "no_offer";
    else if (offer && currency && (offer.currency ?? currency) === currency) {
      offers[series] = decimalToMinor(offer.price, currency) || undefined;
    }
  }
  const claimed = listingFromId(reading.listingId, rules.links) ?? listing;
  return { status: "ok", sighting: { listing: claimed, title, currency, offers, context, ruleVersion, unsure } };
}

/** The toolbar's click has allowed this one tab. The browser's own pages cannot be read. */
export async function readTab({ tabId }: { tabId: number }): Promise<PageView | { status: "wish_list" | "closed" }> {
  const snapshot = await runInTab(tabId, () => ({
    url: location.href,
    loadedUrl: performance.getEntriesByType("navigation")[0]?.name ?? location.href,
    html: document.documentElement.outerHTML,
  })).catch(() => undefined);
  if (!snapshot) return { status: "closed" };
  if (isWishList(snapshot.url)) return { status: "wish_list" };
  const view = await read(snapshot);
  const [addressed, loaded] = await Promise.all([listingAt(snapshot.url), listingAt(snapshot.loadedUrl)]);
  // Only on another shop can the user point at a price.
  if (view.status !== "ok") return addressed?.listing.supported === false ? view : { status: "closed" };
  const hasMoved = addressed && loaded && addressed.listing.id !== loaded.listing.id;
  return hasMoved ? { status: "ok", sighting: afterMove(view.sighting, addressed.listing) } : view;
}
