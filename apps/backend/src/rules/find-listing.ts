// A rule's link patterns change the id that a link gives. A listing keeps the id that it was added under.
import type { ListingLink } from "@lowtide/extractors";
import type { Context } from "../runtime/context.ts";
import type { Services } from "../runtime/services.ts";
import type { Listing } from "../storage/records/listings.ts";
import { resolveLink } from "../watches/add-listing.ts";
import { idsOfLink, linkId, type RulesInForce, versionsAt } from "./rules-in-force.ts";

/** The listing that a pasted link names under the rules in force: one that is known already, if any is. */
export async function findListing(
  { context, client, rules: book }: Pick<Services, "context" | "client" | "rules">,
  text: string,
): Promise<ListingLink> {
  const rules = await book.current();
  const link = await resolveLink(client, text, rules.links);
  if (versionsAt(rules, link.url).length === 0) return link;
  const formerIds = [...idsOfLink(rules, link.url, text), ...idsOfLink(rules, link.url)];
  const { listings, listingAliases } = context.storage.tables;
  const alias = await listingAliases.get({ alias: link.id });
  const ids = new Set([link.id, ...(alias ? [alias.listingId] : []), ...formerIds]);
  const known = (await listings.getMany([...ids].map((id) => ({ id })))).find(Boolean);
  return known ? { id: known.id, url: known.url, supported: known.supported, currency: known.currency } : link;
}

/** Lets every form of these listings' links find them. */
export async function storeAliases({ storage }: Context, rules: RulesInForce, listings: Listing[]): Promise<void> {
  const aliases = listings.flatMap(({ id, url }) => {
    const alias = linkId(url, rules.links);
    return alias === undefined || alias === id ? [] : [{ alias, listingId: id }];
  });
  await storage.tables.listingAliases.put(aliases);
}
