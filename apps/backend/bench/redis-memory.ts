// What a listing costs in Redis, with and without its place in the schedule, and how fast records are stored.
import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { startRedis } from "../../../scripts/cluster-redis.mjs";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { openStorage } from "../src/storage/open-storage.ts";
import type { LatestRecord } from "../src/storage/records/latest.ts";
import { freshStorage, serversUnderTest } from "../test/support/fresh-storage.ts";

const LISTINGS = 500_000;
const BATCH = 2000;
const SITES = ["amazon.com", "amazon.de", "amazon.co.uk", "ebay.com", "walmart.com"];

/** One listing in five also has a used price, and one in ten is watched. */
function listing(index: number, now: number): LatestRecord {
  const offer = { priceMinor: 499 + ((index * 7919) % 99_000), gap: null, changedAt: now - (index % 90) * DAY };
  return {
    listingId: `${SITES[index % SITES.length]}:B0${index.toString(36).toUpperCase().padStart(8, "0")}`,
    sequence: 0,
    currency: "USD",
    series: { new: offer, ...(index % 5 === 0 && { used: offer }) },
    demand: index % 10 === 1 ? { new: { watches: 3, armed: 2, nearestTargetMinor: offer.priceMinor - 400 } } : {},
    moves: { tenths: 10 + (index % 200), at: Math.floor(offer.changedAt / MINUTE) * MINUTE },
    detailsDigest: Math.imul(index, 0x9e3779b1) >>> 0,
    fetchedAt: now,
    checkedAt: now,
    staleAt: now + 3 * DAY,
    nextCheckAt: now + HOUR + ((index * 104_729) % DAY),
  };
}

async function measure(cqlUrl: string, scheduled: boolean) {
  // A server of its own, so that all the memory that it gains is ours.
  const redis = await startRedis();
  const { environment, release } = await freshStorage({ redisUrl: redis.url, cqlUrl });
  const storage = await openStorage(parseSettings(environment), { serving: true });
  const info = async (field: string) =>
    Number(new RegExp(`${field}:(\\S+)`).exec(await redis.nodes[0].command("info"))?.[1]);
  const processorSeconds = async () => (await info("used_cpu_user")) + (await info("used_cpu_sys"));
  const before = { bytes: await info("used_memory"), seconds: await processorSeconds() };
  for (let start = 0; start < LISTINGS; start += BATCH) {
    const records = Array.from({ length: BATCH }, (_, offset) => listing(start + offset, Date.now()));
    await storage.latest.commit(
      records.map((record) => ({ record, events: [], dueAt: scheduled ? record.nextCheckAt : undefined })),
    );
  }
  const result = {
    "bytes a listing": Math.round(((await info("used_memory")) - before.bytes) / LISTINGS),
    "µs of Redis's CPU to add one": Math.round((((await processorSeconds()) - before.seconds) / LISTINGS) * 1e6),
  };
  await storage.close();
  release();
  await redis.stop();
  return result;
}

export async function run(): Promise<void> {
  if (!serversUnderTest)
    return console.log("This one needs a cluster: npm run cluster -- npm run bench -- redis-memory");
  const { cqlUrl } = serversUnderTest;
  console.table({ "latest record": await measure(cqlUrl, false), "with the schedule": await measure(cqlUrl, true) });
}
