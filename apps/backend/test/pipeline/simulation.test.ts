import { expect, test } from "vitest";
import { serversUnderTest } from "../support/fresh-storage.ts";
import { testContext } from "../support/test-context.ts";
import { simulate } from "./support/simulation.ts";
import { virtualClock } from "./support/world.ts";

const seeds = Array.from({ length: serversUnderTest ? 3 : 60 }, (_, index) => index + 1);

test.each(seeds)("seed %i ends with the reference model's alerts, through crashes and late wakers", async (seed) => {
  const clock = virtualClock();
  const counts = await simulate(await testContext({ now: clock.now }), clock, { seed, actions: 120 });
  expect(counts.stops).toBeGreaterThan(20);
  expect(counts.sent + counts.withdrawn).toBeGreaterThan(0);
});
