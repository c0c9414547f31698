// Chart reads a second over REST, beside bare Fastify sending the same bytes. Each server is a process of its own.
// BENCH_LISTINGS and BENCH_SECONDS set its size. It runs on the storage that the settings name.
import { SECOND } from "@lowtide/shared";
import { issueCredential } from "../src/accounts/credentials.ts";
import { createUser } from "../src/accounts/users.ts";
import { openContext } from "../src/runtime/open-context.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../test/support/quick-settings.ts";
import { CONNECTIONS, startChild } from "./support/api-child.ts";
import { percentile, ratio } from "./support/figures.ts";
import { LISTINGS, listingIdOf, storeListings } from "./support/many-listings.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 3);
const STEADY_RATE = 2400;
/** Waits are measured while the same process makes this many checks a second. */
const CHECK_RATE = 1000;
const BY_CPU = "a second of the server's CPU";

const PICKS = {
  cached: () => Math.floor(Math.random() * 100),
  /** Zipf's law: the listing of rank n is read in proportion to 1 ÷ n. */
  skewed: () => Math.floor(LISTINGS ** Math.random()) - 1,
  uniform: () => Math.floor(Math.random() * LISTINGS),
};

function readChart(server, number: number, headers = {}): Promise<string> {
  const path = `/api/v1/listings/${encodeURIComponent(listingIdOf(number))}/history?series=new&range=90d`;
  return server.call({ method: "GET", path, headers });
}

async function flatOut(read: () => Promise<unknown>, seconds: number): Promise<number> {
  const end = performance.now() + seconds * SECOND;
  let reads = 0;
  const connection = async () => {
    for (; performance.now() < end; reads += 1) await read();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return reads;
}

/** Each read is timed from when it should have been sent, so that a stall cannot hide. */
async function p99AtSteadyRate(read: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  const waits = [];
  while (waits.length < STEADY_RATE * SECONDS) {
    const dueAt = start + (waits.length * SECOND) / STEADY_RATE;
    if (dueAt > performance.now()) await new Promise((resolve) => setTimeout(resolve, 1));
    else waits.push(read().then(() => performance.now() - dueAt));
  }
  return Math.round(percentile(await Promise.all(waits), 99));
}

async function measure(server, read: () => Promise<unknown>) {
  await flatOut(read, SECONDS / 2);
  const before = await server.processorSeconds();
  const reads = await flatOut(read, SECONDS);
  return {
    "a second": Math.round(reads / SECONDS),
    [BY_CPU]: Math.round(reads / ((await server.processorSeconds()) - before)),
  };
}

export async function run(): Promise<void> {
  const fresh = await freshStorage();
  const environment = { ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_CHECK_BUDGET: `${CHECK_RATE}` };
  const context = await openContext(parseSettings(environment), { serving: false });
  await storeListings(context, {
    points: 10,
    dueAt: (number) => Date.now() + (((number * 7919) % LISTINGS) * SECOND) / CHECK_RATE,
  });
  const { id: userId } = await createUser(context, { email: "reader@example.org" });
  const { token } = await issueCredential(context, { userId, kind: "api", name: "Benchmark" });
  await context.storage.close();

  const rows = {};
  {
    await using lowtide = await startChild(environment);
    await using bare = await startChild({ BARE_BODY: await readChart(lowtide, 0) });
    const cases = [["bare Fastify", bare, () => readChart(bare, PICKS.uniform())]];
    for (const [name, pick] of Object.entries(PICKS)) {
      cases.push([`public, ${name}`, lowtide, () => readChart(lowtide, pick())]);
      cases.push([
        `signed in, ${name}`,
        lowtide,
        () => readChart(lowtide, pick(), { authorization: `Bearer ${token}` }),
      ]);
    }
    for (const [name, server, read] of cases) {
      rows[name] = await measure(server, read);
      rows[name]["÷ bare, by CPU"] = ratio(rows[name][BY_CPU], rows["bare Fastify"][BY_CPU]);
    }
    await lowtide.startChecks();
    for (const [name, , read] of cases) rows[name][`p99 at ${STEADY_RATE}/s, ms`] = await p99AtSteadyRate(read);
    console.log(`${await lowtide.checks()} checks ran while p99 was measured`);
  }
  console.log(`${LISTINGS} listings of ten points, ${context.storage.kind}`);
  console.table(rows);
  fresh.release();
}
