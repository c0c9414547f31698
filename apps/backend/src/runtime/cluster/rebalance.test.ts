import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rebalance } from "./rebalance.ts";

const NAMES = ["a", "b", "c", "d", "e"];

test("no shard is worked on twice, and the shares end up equal, whoever comes, goes or dies", async () => {
  const step = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom("turn", "turn", "turn", "finish", "leave", "die"));
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 17 }), fc.array(step, { maxLength: 60 }), (shardCount, steps) => {
      let shares = { members: [], owners: Array(shardCount).fill(null) };
      const dead = new Set();
      const processes = new Map(NAMES.map((me) => [me, { me, dead, running: new Set(), leaving: false, wanted: [] }]));
      const act = (name, action) => {
        const one = processes.get(name);
        if (dead.has(name)) return;
        if (action === "die") dead.add(name);
        if (action === "leave") one.leaving = true;
        if (action === "finish") one.running = new Set(one.wanted);
        if (action === "turn") {
          ({ next: shares, wanted: one.wanted } = rebalance(shares, one));
          for (const shard of one.wanted) one.running.add(shard);
        }
        const worked = [...processes.values()].flatMap(({ me, running }) => (dead.has(me) ? [] : [...running]));
        expect(new Set(worked).size).toBe(worked.length);
      };
      for (const [name, action] of steps) act(name, action);
      for (const action of ["turn", "turn", "finish", "turn", "turn"]) for (const name of NAMES) act(name, action);

      const sizes = [...processes.values()].flatMap((one) => (dead.has(one.me) || one.leaving ? [] : one.running.size));
      if (sizes.length === 0) return;
      expect(sizes.reduce((sum, size) => sum + size)).toBe(shardCount);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }),
    { seed: 3, numRuns: 500 },
  );
});
