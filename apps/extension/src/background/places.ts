// Which listing an address names. It is worked out here, so a page that is no product's causes no request.
import { type ListingLink, readLink, ruleForSite } from "@lowtide/extractors";
import { siteOf } from "@lowtide/shared";
import type { Runtime } from "webextension-polyfill";
import { load, save } from "../store.ts";
import { inForce, type RulesInForce } from "./held-rules.ts";
import { lookAhead } from "./look-up.ts";
import { inject } from "./scripts.ts";

export interface Place {
  listing: ListingLink;
  /** Selectors of elements near the price, best first. Null on a shop with no rule. */
  anchor: string | null;
  collapsed: boolean;
}

export async function listingAt(url: string): Promise<{ listing: ListingLink; rules: RulesInForce } | null> {
  const { server, rules: held } = await load("server", "rules");
  const rules = inForce(held);
  const link = server ? readLink(url, rules.links) : null;
  return link?.kind === "listing" ? { listing: link.listing, rules } : null;
}

/** Null where no panel belongs. */
export async function locate({ url }: { url: string }): Promise<Place | null> {
  const [found, { offSites, collapsed, picks }] = await Promise.all([
    listingAt(url),
    load("offSites", "collapsed", "picks"),
  ]);
  if (!found) return null;
  const { listing, rules } = found;
  if (!listing.supported) return picks[listing.id] ? { listing, anchor: null, collapsed: false } : null;
  const site = siteOf(listing.id);
  const rule = rules.forPage(listing)[0] ?? ruleForSite(site, rules.links);
  return offSites.includes(site) ? null : { listing, anchor: rule?.anchor ?? null, collapsed };
}

/** True once the panel is in the page. It follows the page by itself from then on. */
export async function visit({ url }: { url: string }, { tab }: Runtime.MessageSender): Promise<boolean> {
  const place = await locate({ url });
  if (!place?.listing.supported) return false;
  if (!place.collapsed) lookAhead(place.listing);
  await inject(tab?.id, "panel");
  return true;
}

export function setCollapsed({ collapsed }: { collapsed: boolean }): Promise<void> {
  return save({ collapsed });
}

export async function setSiteOff({ site, off }: { site: string; off: boolean }): Promise<void> {
  const others = (await load("offSites")).offSites.filter((other) => other !== site);
  await save({ offSites: off ? [...others, site].sort() : others });
}
