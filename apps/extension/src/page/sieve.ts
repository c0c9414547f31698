import type { ListingLink } from "@lowtide/extractors";
import type { Sighting } from "../background/reading.ts";

/**
 * Decides which of one document's readings to believe. After a change without a reload, a page's data can still be
 * the last product's, and on some shops a variant changes the price and not the address.
 */
export function createSieve(): (linkId: string, sighting: Sighting) => Sighting | undefined {
  const firstSeen = new Map<string, string[]>();
  const firstLinks = new Map<string, string>();
  const firstOffers = new Map<string, string>();
  return (linkId, sighting) => {
    const { id } = sighting.listing;
    // The shop has changed the address, and its markup still names the last variant.
    if (id !== linkId && (firstLinks.get(id) ?? linkId) !== linkId) return undefined;
    if (!firstLinks.has(id)) firstLinks.set(id, linkId);
    const offers = JSON.stringify(sighting.offers);
    const owners = firstSeen.get(offers) ?? [linkId, id];
    firstSeen.set(offers, owners);
    if (!owners.includes(linkId)) return undefined;
    if (!firstOffers.has(id) && Object.values(sighting.offers).some(Number.isInteger)) firstOffers.set(id, offers);
    // It is what the page shows, but it may not be this listing's, so it is neither reported nor kept.
    return (firstOffers.get(id) ?? offers) === offers ? sighting : { ...sighting, unsure: true };
  };
}

/** The same doubt for a single reading, of a document that was loaded as another listing than its address now names. */
export function afterMove(sighting: Sighting, addressed: ListingLink): Sighting {
  const doubted = { ...sighting, unsure: true };
  return sighting.listing.id === addressed.id ? doubted : { ...doubted, listing: addressed, title: null, offers: {} };
}
