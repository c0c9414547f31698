// The prices that wait for a person's word.
import { DAY, type Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { PendingPrice } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import { shardOf } from "../storage/shard.ts";

const SHARDS = 8;
const LISTED_PER_SHARD = 125;
/** Longer than the longest interval, and each check that sees the price again renews it. */
const MARK_LIFE = 7 * DAY;

export interface WaitingPrice extends PendingPrice {
  listing: Listing;
  series: Series;
  /** The last published price. */
  publishedMinor: number | null;
}

export function markPending({ storage, now }: Context, pending: Map<string, Series[]>): Promise<void> {
  const marks = [...pending].flatMap(([listingId, all]) =>
    all.map((series) => ({ shard: shardOf(listingId, SHARDS), listingId, series, expiresAt: now() + MARK_LIFE })),
  );
  return storage.tables.pendingMarks.put(marks);
}

/** Up to a thousand, oldest first. Settling them brings up the rest. */
export async function listPending({ storage }: Context): Promise<WaitingPrice[]> {
  const { pendingMarks, listings } = storage.tables;
  const shards = Array.from({ length: SHARDS }, (_, shard) =>
    pendingMarks.range({ shard }, { limit: LISTED_PER_SHARD }),
  );
  const marks = (await Promise.all(shards)).flat();
  const ids = marks.map(({ listingId }) => listingId);
  const [records, details] = await Promise.all([storage.latest.get(ids), listings.getMany(ids.map((id) => ({ id })))]);
  const found = marks.map(({ series }, index): WaitingPrice | undefined => {
    const [latest, listing] = [records[index]?.series[series], details[index]];
    return latest?.pending && listing && { ...latest.pending, listing, series, publishedMinor: latest.priceMinor };
  });
  await pendingMarks.delete(marks.filter((_, index) => !found[index]));
  return found.filter((waiting) => waiting !== undefined).sort((one, other) => one.seenAt - other.seenAt);
}
