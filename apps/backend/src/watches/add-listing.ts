import { type ListingLink, type Rules, readLink } from "@lowtide/extractors/links";
import { updateLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { SHORTEST_INTERVAL } from "../schedule/interval.ts";
import { requestCheck } from "../schedule/request-check.ts";
import type { GuardedClient } from "../sources/guarded-client.ts";
import { resolveShortLink } from "../sources/resolve-short-link.ts";
import { updateRow } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";

/** The search addresses of the common shop platforms. Any other shows itself when it is checked. */
const SEARCH_PAGE = /\/(?:search|catalogsearch\/result)\/?\?(?:.*&)?(?:q|query)=/i;

/** The listing that a pasted link, or the text around one, names. */
export async function resolveLink(client: GuardedClient, text: string, rules?: Rules): Promise<ListingLink> {
  const read = readLink(text, rules);
  const resolved = read.kind === "short" ? await resolveShortLink(client, read.url, rules) : read;
  if (resolved.kind === "refused") throw new Refusal("invalid", resolved.message);
  if (!resolved.listing.supported && SEARCH_PAGE.test(resolved.listing.url)) {
    throw new Refusal("invalid", "That is a search page, not a product. Open one product and paste its link.");
  }
  const refusal = resolved.listing.supported ? null : await client.refusal(resolved.listing.url);
  if (refusal) throw new Refusal("invalid", refusal);
  return resolved.listing;
}

/** Stores a listing unless it is known. One with no known price is checked at once, unless `urgent` is off. */
export async function addListing(
  context: Context,
  link: ListingLink,
  { urgent = true, firstCheckAt }: { urgent?: boolean; firstCheckAt?: number } = {},
): Promise<Listing> {
  const { id, url, supported, currency } = link;
  const blank = { id, url, supported, currency, title: null, imageUrl: null, gtin: null, createdAt: context.now() };
  const listing = await updateRow(context.storage.tables.listings, { id }, (known) => (known ? undefined : blank));
  if (urgent)
    await requestCheck(
      context,
      [id],
      (record) => record.requestedAt === undefined && needsFirstCheck(record, context.now()),
    );
  await updateLatest(context, [id], (record) =>
    record.sequence === 0
      ? { record: { ...record, nextCheckAt: firstCheckAt ?? record.nextCheckAt }, events: [] }
      : undefined,
  );
  return listing as Listing;
}

/** Pasting a link again must not be a way around the limit on manual checks. */
function needsFirstCheck(record: LatestRecord, now: number): boolean {
  if (record.failure) return now - record.fetchedAt > SHORTEST_INTERVAL;
  return record.checkedAt === null || (record.staleAt ?? now) <= now;
}
