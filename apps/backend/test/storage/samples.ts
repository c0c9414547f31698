import type { LatestRecord } from "../../src/storage/records/latest.ts";
import type { PriceEvent } from "../../src/storage/records/log-events.ts";
import type { Storage } from "../../src/storage/storage.ts";
import { testContext } from "../support/test-context.ts";

/** Empty storage on a clock that moves only when the test moves it. */
export async function clockedStorage(options: Parameters<typeof testContext>[0] = {}) {
  const clock = { time: Date.now() };
  const context = await testContext({ ...options, now: () => clock.time });
  return { context, storage: context.storage, clock };
}

export function latestRecord(listingId: string, priceMinor = 10_000, at = Date.now()): LatestRecord {
  return {
    listingId,
    sequence: 0,
    currency: "EUR",
    series: { new: { priceMinor, gap: null, changedAt: at - 86_400_000 } },
    demand: {},
    fetchedAt: at,
    checkedAt: at,
    staleAt: at + 10_800_000,
    nextCheckAt: at + 3_600_000,
  };
}

export function priceEvent(listingId: string, priceMinor: number): PriceEvent {
  return { type: "price", listingId, series: "new", at: 1, priceMinor, gap: null, source: "page" };
}

export function count<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** Partition by partition. */
export async function wholeLog({ log }: Storage) {
  return (await Promise.all(count(log.partitionCount, (partition) => log.read(partition, 0, 10_000)))).flat();
}

export async function unfinishedEntries<Entry>(queue: { unfinished(): AsyncIterable<Entry[]> }) {
  return (await Array.fromAsync(queue.unfinished())).flat();
}
