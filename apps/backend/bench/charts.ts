// Chart reads a second over REST, beside bare Fastify sending the same bytes. Each server is a process of its own.
// BENCH_LISTINGS and BENCH_SECONDS set its size. It runs on the storage that the settings name.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import pLimit from "p-limit";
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
const READERS = 1000;
const STEADY_RATE = 2400;
/** The checks that the same process makes each second, once they are started. */
const CHECK_RATE = 1000;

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
  while (waits.length < STEADY_RATE * 2 * SECONDS) {
    const dueAt = start + (waits.length * SECOND) / STEADY_RATE;
    if (dueAt > performance.now()) await sleep(1);
    else waits.push(read().then(() => performance.now() - dueAt));
  }
  return Math.round(percentile(await Promise.all(waits), 99));
}

async function measure(server, read: () => Promise<unknown>) {
  await flatOut(read, SECONDS / 3);
  const before = await server.processorSeconds();
  const reads = await flatOut(read, SECONDS);
  return { rate: reads / SECONDS, byProcessor: reads / ((await server.processorSeconds()) - before) };
}

async function measureAll(cases): Promise<Record<string, Record<string, number>>> {
  const rows = {};
  let bare: Awaited<ReturnType<typeof measure>> | undefined;
  for (const [name, server, read] of cases) {
    const { rate, byProcessor } = await measure(server, read);
    bare ??= { rate, byProcessor };
    rows[name] = {
      "a second": Math.round(rate),
      "÷ bare": ratio(rate, bare.rate),
      "÷ bare, by the server's CPU": ratio(byProcessor, bare.byProcessor),
    };
  }
  return rows;
}

async function signInReaders(context): Promise<{ authorization: string }[]> {
  return pLimit(CONNECTIONS).map(Array(READERS).keys(), async (number) => {
    const { id: userId } = await createUser(context, { email: `reader${number}@example.org` });
    const { token } = await issueCredential(context, { userId, kind: "api", name: "Benchmark" });
    return { authorization: `Bearer ${token}` };
  });
}

export async function run(): Promise<void> {
  const fresh = await freshStorage();
  // Calls are counted as on any server, against a limit that none reaches.
  const limits = { LOWTIDE_API_RATE: "1000000", LOWTIDE_CHECK_BUDGET: `${CHECK_RATE}` };
  const environment = { ...QUICK_SETTINGS, ...fresh.environment, ...limits };
  const context = await openContext(parseSettings(environment), { serving: false });
  const began = Date.now();
  await storeListings(context, {
    points: 10,
    dueAt: (number) => began + (((number * 7919) % LISTINGS) * SECOND) / CHECK_RATE,
  });
  const readers = await signInReaders(context);
  await context.storage.close();
  console.log(`${LISTINGS} listings of ten points and ${READERS} signed-in readers, ${context.storage.kind}`);

  {
    await using lowtide = await startChild(environment);
    await using bare = await startChild({ BARE_BODY: await readChart(lowtide, 0) });
    const anyReader = () => readers[Math.floor(Math.random() * READERS)];
    // The first use of a token in an hour is written down.
    await pLimit(CONNECTIONS).map(readers, (reader) => readChart(lowtide, 0, reader));
    const cases = [["bare Fastify", bare, () => readChart(bare, PICKS.uniform())]];
    for (const [name, pick] of Object.entries(PICKS)) {
      cases.push([`public, ${name}`, lowtide, () => readChart(lowtide, pick())]);
      cases.push([`signed in, ${name}`, lowtide, () => readChart(lowtide, pick(), anyReader())]);
    }
    for (const [, , read] of cases.slice(0, 2)) await flatOut(read, SECONDS / 2);
    console.log("With no checks (aim: 0.5 of bare when cached)");
    console.table(await measureAll(cases));

    await lowtide.startChecks();
    // A checker that has just started first puts what is overdue in order.
    while ((await lowtide.checks()) < 2 * CHECK_RATE) await sleep(SECOND / 10);
    const [checksAtStart, start] = [await lowtide.checks(), performance.now()];
    const rows = await measureAll(cases);
    const [checksBefore, steadyStart] = [await lowtide.checks(), performance.now()];
    for (const [name, , read] of cases) rows[name][`p99 at ${STEADY_RATE}/s, ms`] = await p99AtSteadyRate(read);
    const [flatOutRate, steadyRate] = [
      ((checksBefore - checksAtStart) * SECOND) / (steadyStart - start),
      (((await lowtide.checks()) - checksBefore) * SECOND) / (performance.now() - steadyStart),
    ].map(Math.round);
    console.log(`With ${flatOutRate} checks a second, and ${steadyRate} for the p99 (aim: under 20 ms)`);
    console.table(rows);
  }
  fresh.release();
}
