import { totalsOf } from "../../src/runtime/monitoring/counters.ts";
import { answerFor } from "../../test/pipeline/support/world.ts";

/** Sources that answer at once, ten to a call. `changing` is the share of answers with a new price. */
export function instantSources(changing: number) {
  return {
    limits: (site) => ({ bucket: site, callsPerSecond: 1e6, batchSize: 10 }),
    check: async (requests) =>
      requests.map(({ listing }) => answerFor(listing.id, Math.random() < changing ? 9000 : 10_000)),
  };
}

/** By this process, since it started. */
export function storedChecks(): number {
  return totalsOf("checks").reduce((sum, { total }) => sum + total, 0);
}
