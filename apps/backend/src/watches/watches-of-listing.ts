// Finds a user's watches by listing, without reading their others.
import { siteOf } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { Watch } from "../storage/records/watches.ts";
import type { Range } from "../storage/table.ts";

const PAGE_SIZE = 50;

/** Oldest first. */
export async function watchesOfListing(context: Context, userId: string, listingId: string): Promise<Watch[]> {
  const found: Watch[] = [];
  for await (const watches of watchesWithin(context, userId, { atLeast: [listingId], atMost: [listingId] })) {
    found.push(...watches);
  }
  return found;
}

export async function watchesSite(context: Context, userId: string, site: string): Promise<boolean> {
  // ";" is the character after ":". The same host on another port is another site, and in this range too.
  for await (const watches of watchesWithin(context, userId, { above: [`${site}:`], below: [`${site};`] })) {
    if (watches.some(({ listingId }) => siteOf(listingId) === site)) return true;
  }
  return false;
}

async function* watchesWithin(
  { storage }: Context,
  userId: string,
  bounds: Omit<Range, "limit">,
): AsyncGenerator<Watch[]> {
  const { listingWatches, watches } = storage.tables;
  const pages = rangePages(
    listingWatches,
    { userId },
    { ...bounds, pageSize: PAGE_SIZE, sortKey: ({ listingId, watchId }) => [listingId, watchId] },
  );
  for await (const rows of pages) {
    const found = await watches.getMany(rows.map(({ watchId }) => ({ userId, id: watchId })));
    yield found.flatMap((watch) => (watch && !watch.deleted ? watch : []));
  }
}
