// The only way that latest records are read and changed. One that is missing is restored from the tables.
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { type Conditions, intervalOf, staleAfter } from "../schedule/interval.ts";
import { placeInQueue } from "../schedule/plan.ts";
import { currentConditions } from "../schedule/policy.ts";
import { isWatched } from "../schedule/value.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import type { SeriesState } from "../storage/records/matching.ts";
import type { LatestChange } from "../storage/storage.ts";

/** Undefined for a listing that does not exist. A restored record has sequence 0, and is not stored until it is changed. */
export async function loadLatest(context: Context, listingIds: string[]): Promise<(LatestRecord | undefined)[]> {
  const records = await context.storage.latest.get(listingIds);
  if (!records.includes(undefined)) return records;
  return Promise.all(listingIds.map((listingId, index) => records[index] ?? restore(context, listingId)));
}

export async function loadOneLatest(context: Context, listingId: string): Promise<LatestRecord> {
  const [record] = await loadLatest(context, [listingId]);
  if (!record) throw new Refusal("not_found", `There is no listing ${listingId}. Add it by its link first.`);
  return record;
}

/** Changes each record, reading it again whenever another writer came between. Gives the changes that were stored. */
export async function commitLatest<Change extends LatestChange>(
  context: Context,
  records: (LatestRecord | undefined)[],
  change: (record: LatestRecord) => Change | undefined,
): Promise<Change[]> {
  const changes = records.flatMap((record) => (record && change(record)) ?? []);
  if (changes.length === 0) return [];
  for (const one of changes) if (one.record.sequence === 0) one.dueAt ??= placeInQueue(one.record);
  const stored = await context.storage.latest.commit(changes);
  if (!stored.includes(false)) return changes;
  const lost = changes.flatMap(({ record }, index) => (stored[index] ? [] : [record.listingId]));
  return [...changes.filter((_, index) => stored[index]), ...(await updateLatest(context, lost, change))];
}

export async function updateLatest<Change extends LatestChange>(
  context: Context,
  listingIds: string[],
  change: (record: LatestRecord) => Change | undefined,
): Promise<Change[]> {
  return commitLatest(context, await loadLatest(context, listingIds), change);
}

/** Undefined for none. Counted no further than is worth a read. */
export async function countFavourites({ storage }: Context, listingId: string): Promise<number | undefined> {
  return (await storage.tables.favourites.range({ listingId }, { limit: 100 })).length || undefined;
}

async function restore(context: Context, listingId: string): Promise<LatestRecord | undefined> {
  const { listings, seriesStates } = context.storage.tables;
  const listing = await listings.get({ id: listingId });
  if (!listing) return undefined;
  const states = await seriesStates.range({ listingId }, { limit: 10 });
  const record = restoredRecord(listing, states, await currentConditions(context));
  return isWatched(record) ? { ...record, favourites: await countFavourites(context, listingId) } : record;
}

function restoredRecord(listing: Listing, states: SeriesState[], conditions: Conditions): LatestRecord {
  const { now } = conditions;
  const record: LatestRecord = {
    listingId: listing.id,
    sequence: 0,
    currency: listing.currency,
    series: {},
    demand: {},
    // Anything fetched before the rebuild may be older than what the matcher has.
    fetchedAt: now,
    checkedAt: null,
    staleAt: null,
    nextCheckAt: now,
  };
  for (const { series, priceMinor, gap, changedAt, watches, armed, highestArmed } of states) {
    if (watches > 0) record.demand[series] = { watches, armed, nearestTargetMinor: highestArmed };
    if (changedAt === 0) continue;
    record.series[series] = { priceMinor, gap, changedAt };
    record.checkedAt = Math.max(record.checkedAt ?? 0, changedAt);
  }
  if (record.checkedAt === null) return record;
  return { ...record, rebuilt: true, staleAt: staleAfter(now, intervalOf(record, conditions)) };
}
