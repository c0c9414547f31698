// The real checker and matcher on a virtual clock, before shops that record their calls.
import { SECOND, siteOf } from "@lowtide/shared";
import { loadLatest } from "../../src/detect/latest.ts";
import { createChecker } from "../../src/schedule/checker.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { createWatch } from "../../src/watches/manage-watches.ts";
import { answerFor, virtualClock, World } from "../pipeline/support/world.ts";
import { testContext } from "../support/test-context.ts";

export const failed = (reason, retryAfterMs = undefined) => ({
  outcome: "failed",
  reason,
  detail: "No.",
  retryAfterMs,
});

/** `limits` are laid over one page every ten seconds, the default. */
export async function household({ limits = {}, environment = {}, ruleVersion = "generic@1", requestsACheck = 1 } = {}) {
  const clock = virtualClock();
  const context = await testContext({ now: clock.now, environment });
  const world = new World(context, clock);
  await world.addUser("ann");
  const calls: { at: number; id: string }[] = [];
  const sources = {
    limits: (site) => ({ bucket: site, callsPerSecond: 0.1, batchSize: 1, ...limits }),
    async check(requests) {
      const ids = requests.map(({ listing }) => listing.id);
      calls.push(...ids.map((id) => ({ at: clock.time, id })));
      return ids.map((id) => {
        const result = answerFor(id, home.failing.get(siteOf(id)) ?? world.shop.get(id));
        const reading = result.reading && { ...result.reading, ruleVersion };
        return { ...result, calls: requestsACheck, ...(reading ? { reading } : { ruleVersion }) };
      });
    },
  };
  const checker = createChecker(context, sources);

  const home = {
    context,
    clock,
    world,
    sources,
    calls,
    /** By site: what all of it answers. */
    failing: new Map(),
    callsSince: (time) => calls.filter(({ at }) => at >= time),
    records: (ids) => loadLatest(context, ids),
    notices: (userId = "ann") => context.storage.tables.notices.range({ userId }, { limit: 1000 }),

    /** Listings at 100.00, each watched at `targetOf(index)` unless that gives nothing. */
    async add(count, { site = "shop.example", name = "item", targetOf = (_index) => 8000, userId = "ann" } = {}) {
      const ids = Array.from({ length: count }, (_, index) => `${site}:${name}${index}`);
      await Promise.all(
        ids.map(async (id, index) => {
          world.shop.set(id, 10_000);
          await addListing(context, { id, url: `https://${site}/${index}`, supported: false, currency: "EUR" });
          const targetMinor = targetOf(index);
          if (targetMinor) await createWatch(context, userId, { listingId: id, kind: "under", targetMinor });
        }),
      );
      world.running.clear();
      await world.run(["matcher"]);
      return ids;
    },

    /** Lets time pass, in steps of `step`, with `each` called after every one. */
    async pass(span, { step = 10 * SECOND, each = async () => {} } = {}) {
      for (const end = clock.time + span; clock.time < end; clock.time += step) {
        while ((await checker.step()) === 0) await checker.settled();
        await each();
      }
      await world.run(["matcher"]);
    },
  };
  return home;
}
