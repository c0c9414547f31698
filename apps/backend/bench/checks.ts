// Checks a second through schedule, detect and history, with a source that answers at once.
// BENCH_LISTINGS sets its size. It runs on the storage that the settings name.
import { DAY, MINUTE, SECOND } from "@lowtide/shared";
import { openContext } from "../src/runtime/open-context.ts";
import { runRoles } from "../src/runtime/roles.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { createWatch } from "../src/watches/manage-watches.ts";
import { World } from "../test/pipeline/support/world.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../test/support/quick-settings.ts";
import { run as reportRedisMemory } from "./redis-memory.ts";
import { percentile, ratio } from "./support/figures.ts";
import { instantSources, storedChecks } from "./support/instant-sources.ts";
import { LISTINGS, listingIdOf, storeListings } from "./support/many-listings.ts";
import { until } from "./support/stage-rig.ts";

/** Each of the three parts works on its own third of the listings. */
const PART = Math.floor(LISTINGS / 3);
const WATCHED = Math.min(10_000, Math.floor(PART / 10));
const BARE_BATCH = 1000;
const USERS = 100;

async function timed(work: () => Promise<unknown>) {
  const [startedAt, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return {
    "a second": Math.round((PART * SECOND) / (performance.now() - startedAt)),
    "a second of CPU": Math.round((PART * 1e6) / (user + system)),
  };
}

/** Stores the same rows in batches, each with a new place in the queue. Nothing is read or decided meanwhile. */
async function bareUpdate({ storage, now }) {
  const batches = [];
  for (let start = 0; start < PART; start += BARE_BATCH) {
    const ids = Array.from({ length: Math.min(BARE_BATCH, PART - start) }, (_, offset) => listingIdOf(start + offset));
    const dueAt = () => now() + Math.round(DAY * (1 - Math.random() / 10));
    batches.push((await storage.latest.get(ids)).map((record) => ({ record, events: [], dueAt: dueAt() })));
  }
  return timed(async () => {
    for (const changes of batches) await storage.latest.commit(changes);
  });
}

async function checkPart(context, changing: number) {
  const { storage } = context;
  const lags = [];
  let longestLog = 0;
  const sources = instantSources(changing);
  const storedBefore = storedChecks();
  const { history } = storage.tables;
  const put = async (points) => {
    await history.put(points);
    lags.push(context.now() - points[0].at);
  };
  const observed = { ...context, storage: { ...storage, tables: { ...storage.tables, history: { ...history, put } } } };
  const stopping = new AbortController();
  const services = { context: observed, sources, send: async () => ({ outcome: "accepted" }) };
  let running: Promise<void>;
  const rates = await timed(async () => {
    running = runRoles(services, ["checker", "matcher", "notifier"], stopping.signal);
    await until(async () => {
      const isStored = storedChecks() - storedBefore >= PART;
      const length = await storage.log.length();
      longestLog = Math.max(longestLog, length);
      return isStored && length === 0;
    }, 50);
  });
  stopping.abort();
  await running;
  return { ...rates, "lag to history p50, ms": percentile(lags, 50), "p99, ms": percentile(lags, 99), longestLog };
}

export async function run(): Promise<void> {
  const fresh = await freshStorage();
  const settings = parseSettings({ ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_CHECK_BUDGET: "1e6" });
  // The clock is put forward to make each part due.
  let ahead = 0;
  const context = await openContext(settings, { serving: true, now: () => Date.now() + ahead });
  const start = Date.now();
  const partAt = (part: number): number => start + (part * DAY) / 4;
  const dueAt = (number) => partAt(Math.floor(number / PART)) + Math.floor(((number % PART) / PART) * SECOND);
  await storeListings(context, { points: 1, dueAt });
  const makeDue = (part: number): void => {
    ahead = partAt(part) + SECOND - Date.now();
  };

  const bare = await bareUpdate(context);
  makeDue(1);
  const ordinary = await checkPart(context, 0.04);

  makeDue(2);
  ahead -= MINUTE;
  const world = new World(context, undefined);
  for (let user = 0; user < USERS; user += 1) await world.addUser(`user${user}`);
  await Promise.all(
    Array.from({ length: WATCHED }, (_, index) => {
      const listingId = listingIdOf(2 * PART + Math.floor((index * PART) / WATCHED));
      return createWatch(context, `user${index % USERS}`, { listingId, kind: "under", targetMinor: 9500 });
    }),
  );
  makeDue(2);
  const peak = await checkPart(context, 1 / 3);

  console.log(`${LISTINGS} listings, ${context.storage.kind}; ${PART} a row`);
  const rows = { "bare batched update": bare, "4 % change": ordinary, [`a third change, ${WATCHED} watches`]: peak };
  for (const row of Object.values(rows)) {
    row["÷ bare"] = ratio(row["a second"], bare["a second"]);
    row["÷ bare, by CPU"] = ratio(row["a second of CPU"], bare["a second of CPU"]);
  }
  console.table(rows);
  await context.storage.close();
  fresh.release();
  if (settings.cluster) await reportRedisMemory();
}
