// A whole server whose shop answers at once, for timing what comes after the fetch.
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../src/api/start-server.ts";
import { runRoles } from "../../src/runtime/roles.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { requestCheck } from "../../src/schedule/request-check.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { answerFor } from "../../test/pipeline/support/world.ts";
import { freshStorage } from "../../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../../test/support/quick-settings.ts";

export async function until(isDone, pause = 5) {
  while (!(await isDone())) await sleep(pause);
}

/** With `send`, messages go to it and not to real channels. */
export async function stageRig({ environment = {}, send = undefined } = {}) {
  const fresh = await freshStorage();
  const settings = parseSettings({ ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_ALERT_RATE: "0", ...environment });
  const server = await startServer({ settings, roles: ["api"] });
  const { context } = server.services;
  const prices = new Map();
  /** By listing: when its price was last observed. */
  const observedAt = new Map();
  const sources = {
    ...server.services.sources,
    limits: (site) => ({ bucket: site, callsPerSecond: 1000, batchSize: 1 }),
    check: async (requests) =>
      requests.map(({ listing }) => {
        observedAt.set(listing.id, performance.now());
        return answerFor(listing.id, prices.get(listing.id));
      }),
  };
  const stopping = new AbortController();
  const services = { ...server.services, sources, send: send ?? server.services.send };
  const running = runRoles(services, ["checker", "matcher", "notifier"], stopping.signal);
  const stateOf = (listingId) => context.storage.tables.seriesStates.get({ listingId, series: "new" });

  async function setPrice(listingId, priceMinor) {
    prices.set(listingId, priceMinor);
    await requestCheck(context, [listingId]);
  }

  /** Resolves when the matcher has finished with that price. */
  const matched = (listingId, priceMinor) =>
    until(() => stateOf(listingId).then((state) => state?.priceMinor === priceMinor && !state.claim));

  return {
    url: server.url,
    context,
    storageSettings: fresh.environment,
    observedAt,
    setPrice,
    matched,
    async add(id, priceMinor) {
      prices.set(id, priceMinor);
      await addListing(context, { id, url: `https://${id.replace(":", "/")}`, supported: true, currency: "EUR" });
      await matched(id, priceMinor);
    },
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await running;
      await server.stop();
      fresh.release();
    },
  };
}
