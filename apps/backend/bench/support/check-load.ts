// Many listings, and the real stages between a source that answers at once and a channel that accepts at once.
import { MINUTE, SECOND } from "@lowtide/shared";
import { openContext } from "../../src/runtime/open-context.ts";
import { runRoles } from "../../src/runtime/roles.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { createWatch } from "../../src/watches/manage-watches.ts";
import { World } from "../../test/pipeline/support/world.ts";
import { freshStorage } from "../../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../../test/support/quick-settings.ts";
import { instantSources, storedChecks } from "./instant-sources.ts";
import { LISTINGS, listingIdOf, storeListings } from "./many-listings.ts";
import { until } from "./stage-rig.ts";

export const PEAK_SHARE = 1 / 3;
const USERS = 1000;
const BATCH = 1000;
/** Longer than a part takes, and too short for a watched listing to fall due twice. */
export const PART_SPAN = 20 * MINUTE;

/** Gives the ms that have passed, and the ms of this process's CPU. */
export function stopwatch() {
  const [startedAt, used] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(used);
    return { ms: performance.now() - startedAt, cpuMs: (user + system) / 1000 };
  };
}

/** The listings are in equal parts, which fall due in turn. `nextPart` puts the clock forward to the next. */
export async function checkLoad(parts: number) {
  const size = Math.floor(LISTINGS / parts);
  const fresh = await freshStorage();
  const settings = parseSettings({ ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_CHECK_BUDGET: "1e6" });
  let ahead = 0;
  const context = await openContext(settings, { serving: true, now: () => Date.now() + ahead });
  const { storage } = context;
  const start = Date.now();
  const partAt = (part: number): number => start + (part + 1) * PART_SPAN;
  const dueAt = (number) => partAt(Math.floor(number / size)) + Math.floor(((number % size) / size) * SECOND);
  await storeListings(context, { points: 1, dueAt });
  const world = new World(context, undefined);
  await Promise.all(Array.from({ length: USERS }, (_, user) => world.addUser(`user${user}`)));
  let part = -1;
  const idAt = (index: number): string => listingIdOf(part * size + index);
  /** By watched listing: when the source last answered for it. */
  const observedAt = new Map();

  async function whileRunning(services, roles, work) {
    const stopping = new AbortController();
    const running = runRoles(services, roles, stopping.signal);
    const result = await work();
    stopping.abort();
    await running;
    return result;
  }

  function skipTo(time: number): void {
    ahead = time - Date.now();
  }

  const isEmpty = async (queue) => (await Array.fromAsync(queue.unfinished())).flat().length === 0;

  return {
    context,
    size,
    skipTo,
    nextPart() {
      part += 1;
      skipTo(partAt(part) + SECOND);
    },
    /** Batches of changes that give each listing of the part another time for its next check. */
    async replanned(timeOf: (index: number) => number) {
      const batches = [];
      for (let first = 0; first < size; first += BATCH) {
        const ids = Array.from({ length: Math.min(BATCH, size - first) }, (_, offset) => idAt(first + offset));
        const changeOf = (record, offset) => {
          const nextCheckAt = Math.round(timeOf(first + offset));
          return { record: { ...record, nextCheckAt }, events: [], dueAt: nextCheckAt };
        };
        batches.push((await storage.latest.get(ids)).map(changeOf));
      }
      return batches;
    },
    /** Gives listings all over the part a watch that their change fires. Says how many. */
    async addWatches() {
      const count = Math.min(10_000, Math.floor(size / 10));
      const add = (_, index) => {
        const listingId = idAt(Math.floor((index * size) / count));
        observedAt.set(listingId, 0);
        return createWatch(context, `user${index % USERS}`, { listingId, kind: "under", targetMinor: 9500 });
      };
      await Promise.all(Array.from({ length: count }, add));
      await whileRunning({ context }, ["matcher"], () => until(() => isEmpty(storage.queues.watchOutbox), 500));
      return count;
    },
    /** Checks the part. It is timed from the first call to the source until the log is empty again. */
    async check(changing: number) {
      /** In ms from the check: to each point's storing, and to each alert's hand-off. */
      const [lags, handOffs] = [[], []];
      let [longestLog, elapsed] = [0, undefined];
      const instant = instantSources(changing);
      const check = (requests) => {
        elapsed ??= stopwatch();
        for (const { listing } of requests) if (observedAt.has(listing.id)) observedAt.set(listing.id, context.now());
        return instant.check(requests);
      };
      const send = async (_channel, { alerts }) => {
        for (const { listingId } of alerts) handOffs.push(context.now() - observedAt.get(listingId));
        return { outcome: "accepted" };
      };
      const { history } = storage.tables;
      const put = async (points) => {
        await history.put(points);
        for (const { at } of points) lags.push(context.now() - at);
      };
      const tables = { ...storage.tables, history: { ...history, put } };
      const services = {
        context: { ...context, storage: { ...storage, tables } },
        sources: { ...instant, check },
        send,
      };
      const storedBefore = storedChecks();
      return whileRunning(services, ["checker", "matcher", "notifier"], async () => {
        await until(async () => {
          const isStored = storedChecks() - storedBefore >= size;
          const length = await storage.log.length();
          longestLog = Math.max(longestLog, length);
          return isStored && length === 0;
        }, 50);
        const times = elapsed();
        await until(() => isEmpty(storage.queues.alertOutbox), 100);
        return { ...times, changes: lags.length, lags, handOffs, longestLog };
      });
    },
    async [Symbol.asyncDispose]() {
      await storage.close();
      fresh.release();
    },
  };
}
