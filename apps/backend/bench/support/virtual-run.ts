// The real checker, with its census and buckets, and the real detection, over simulated listings on a virtual clock.
import { DAY, HOUR, MINUTE, SECOND, siteOf } from "@lowtide/shared";
import { pino } from "pino";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { createChecker } from "../../src/schedule/checker.ts";
import { reportDemand } from "../../src/schedule/demand.ts";
import { intervalOf, JITTER, staleAfter } from "../../src/schedule/interval.ts";
import { currentConditions } from "../../src/schedule/policy.ts";
import { publishPaces } from "../../src/schedule/publish-paces.ts";
import { Tally } from "../../src/schedule/solve-paces.ts";
import { movesAfterChange, worthOf } from "../../src/schedule/value.ts";
import { openSqlite } from "../../src/storage/sqlite/open-sqlite.ts";
import { answerFor } from "../../test/pipeline/support/world.ts";
import { mostWithin } from "../../test/support/call-rates.ts";
import { applyPrice } from "./market.ts";
import { memorySchedule } from "./memory-schedule.ts";

/** A step of the checker is taken to last this long. That is far more than it needs, and keeps the steps few. */
const STEP = SECOND;
/** Seven listings in ten come by an API, ten to a call. The last shop is too slow for what it is asked. */
const SITES = [..."aaaaaaaabbbbbbccddef"].map((name) => `${name}.example`);

function limitsOf(site, budget) {
  if (site < "c")
    return { bucket: "api", callsPerSecond: budget, callsPerDay: Math.round(budget * 50_000), batchSize: 10 };
  return { bucket: site, callsPerSecond: budget * (site === "f.example" ? 0.09 : 0.5), batchSize: 1 };
}

function demandOf({ targets, met }) {
  const armed = targets.filter((_, index) => !met[index]);
  const highestArmed = armed.length > 0 ? armed.reduce((one, other) => Math.max(one, other)) : null;
  return { watches: targets.length, armed: armed.length, highestArmed };
}

/** Stores each listing as a scheduler that has long been running would have it, at a random point of its interval. */
async function settleIn(context, sources, listings) {
  const now = context.now();
  const tallies = new Map();
  const records = listings.map((listing) => {
    const { id: listingId, baseMinor, pastEpisodes } = listing;
    const { highestArmed: nearestTargetMinor, ...counts } = demandOf(listing);
    const record = {
      listingId,
      sequence: 0,
      currency: "EUR",
      series: { new: { priceMinor: baseMinor, gap: null, changedAt: 1 } },
      demand: counts.watches > 0 ? { new: { ...counts, nearestTargetMinor } } : {},
      moves: pastEpisodes.reduce((moves, at) => movesAfterChange({ moves }, at), undefined),
    };
    const site = siteOf(listingId);
    if (!tallies.has(site)) tallies.set(site, new Tally());
    tallies.get(site).add(worthOf(record, now));
    return record;
  });
  await publishPaces(context, sources, tallies);
  const conditions = await currentConditions(context);
  await context.storage.latest.commit(
    records.map((record) => {
      const interval = Math.round(intervalOf(record, conditions) * (1 - JITTER * Math.random()));
      const fetchedAt = now - Math.round(interval * Math.random());
      const times = { fetchedAt, checkedAt: fetchedAt, staleAt: staleAfter(fetchedAt, interval) };
      return {
        record: { ...record, ...times, nextCheckAt: fetchedAt + interval },
        events: [],
        dueAt: fetchedAt + interval,
      };
    }),
  );
}

/** Gives each listing's `checks`, ending with the one that is planned when the run ends, and what the run spent. */
export async function runVirtually(simulated, { budget, from, until, checkers }) {
  let time = from;
  const now = () => time;
  const listings = simulated.map((listing, index) => {
    const id = `${SITES[index % SITES.length]}:${index}`;
    return { ...listing, id, title: "Kettle", imageUrl: null, gtin: null, currency: "EUR", met: [], checks: [] };
  });
  const listingOf = (id) => listings[id.slice(id.indexOf(":") + 1)];
  const events = [];
  const sqlite = openSqlite({ path: ":memory:", now });
  const storage = {
    ...sqlite,
    ...memorySchedule((event) => events.push(event)),
    log: { length: async () => events.length },
    tables: { ...sqlite.tables, listings: { getMany: async (keys) => keys.map(({ id }) => listingOf(id)) } },
  };
  const settings = parseSettings({ LOWTIDE_CHECK_BUDGET: String(budget) });
  const context = { settings, storage, now, logger: pino({ level: "warn" }) };
  const limits = new Map(SITES.map((site) => [site, limitsOf(site, budget)]));
  const calls = new Map([...limits.values()].map(({ bucket }) => [bucket, []]));
  let checks = 0;
  const sources = {
    limits: (site) => limits.get(site),
    async check(requests) {
      calls.get(limits.get(siteOf(requests[0].listing.id)).bucket).push(time);
      checks += requests.length;
      return requests.map(({ listing }) => {
        if (listing.targets.length > 0) listing.checks.push(time);
        return answerFor(listing.id, listing.changes.findLast(({ at }) => at <= time)?.priceMinor ?? listing.baseMinor);
      });
    },
  };
  await settleIn(context, sources, listings);

  const workers = Array.from({ length: checkers }, () => createChecker({ ...context }, sources));
  let gaps = 0;
  for (let turn = 0; time < until; turn += 1) {
    const worker = workers[turn % checkers];
    const wait = await worker.step();
    await worker.settled();
    for (const { listingId, priceMinor } of events.splice(0)) {
      const listing = listingOf(listingId);
      gaps += Number(priceMinor === null);
      if (priceMinor === null || listing.targets.length === 0) continue;
      applyPrice(listing.targets, listing.met, priceMinor);
      await reportDemand(context, { listingId, series: "new", ...demandOf(listing) });
    }
    time += Math.max(wait, STEP);
  }
  const records = await storage.latest.get(listings.map(({ id }) => id));
  for (const [index, { checks: times }] of listings.entries()) times.push(Math.max(until, records[index].nextCheckAt));
  await sqlite.close();

  const overLimit = [...limits.values()].filter(
    ({ bucket, callsPerSecond, callsPerDay = Number.POSITIVE_INFINITY }) => {
      const isOver = (span) => mostWithin(calls.get(bucket), span) > Math.ceil((callsPerSecond * span) / SECOND);
      return [SECOND, MINUTE, HOUR].some(isOver) || mostWithin(calls.get(bucket), DAY) > callsPerDay;
    },
  );
  return { listings, gaps, overLimit: overLimit.length, spent: checks / ((budget * (until - from)) / SECOND) };
}
