import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "../durations.ts";
import type { Gap } from "../words.ts";
import { priceStatistics } from "./statistics.ts";

const NOW = Date.UTC(2027, 0, 1);

function statistics(...steps: [daysAgo: number, price: number | Gap][]) {
  const points = steps.map(([daysAgo, price]) => ({
    at: new Date(NOW - daysAgo * DAY).toISOString(),
    priceMinor: typeof price === "number" ? price : null,
    gap: typeof price === "number" ? null : price,
    source: "page",
  }));
  return priceStatistics(points, NOW);
}

test("a price counts for as long as it held, and gaps count for nothing", () => {
  const found = statistics([400, 500], [100, 1000], [20, "out_of_stock"], [15, "unchecked"], [10, 700], [9, 1000]);
  expect(found.last30Days).toEqual({
    prices: { lowMinor: 700, highMinor: 1000, meanMinor: 985, usualMinor: 1000 },
    pricedDays: 20,
    outOfStockShare: 5 / 25,
  });
  expect(found.last365Days.prices).toMatchObject({ lowMinor: 500, usualMinor: 500 });
  expect(found).toMatchObject({ daysOfData: 390, usualMinor: 1000, lowAt: new Date(NOW - 400 * DAY).toISOString() });
});

test.each([
  [700, { kind: "lowest", percentFromUsual: -30 }],
  [900, { kind: "good", percentFromUsual: -10 }],
  [1020, { kind: "usual", percentFromUsual: 2 }],
  [1100, { kind: "high", percentFromUsual: 10 }],
  ["out_of_stock", { kind: "withheld", reason: "no_price" }],
] as const)("the verdict on %s", (price, verdict) => {
  expect(statistics([60, 1000], [30, 800], [28, 1000], [0, price]).verdict).toEqual(verdict);
});

test("a price that never moved is usual, not the lowest", () => {
  expect(statistics([60, 1000]).verdict.kind).toBe("usual");
});

test("the verdict is withheld on thin data, however long ago recording began", () => {
  const withheld = { kind: "withheld", reason: "too_little_data" };
  expect(statistics().verdict).toEqual(withheld);
  expect(statistics([13, 1000], [0, 500]).verdict).toEqual(withheld);
  expect(statistics([300, 1000], [295, "unchecked"], [1, 500]).verdict).toEqual(withheld);
});

test("the suggested target is a typical dip, and a wobble around it counts once", () => {
  const found = statistics([200, 1000], [90, 800], [88, 810], [87, 800], [85, 1000], [30, 790], [29, 1000]);
  expect(found.suggestedTarget).toEqual({ targetMinor: 800, basis: "history", timesMet: 2, days: 200 });
  expect(statistics([0, 1000]).suggestedTarget).toEqual({ targetMinor: 900, basis: "percent", timesMet: 0, days: 0 });
});

test("figures stay in order, and a suggested target is under the price", async () => {
  const price = fc.oneof(fc.integer({ min: 1, max: 9_999_999_999_999 }), fc.constant("no_offer" as const));
  const steps = fc.uniqueArray(fc.tuple(fc.nat(800), price), { selector: ([daysAgo]) => daysAgo });
  await fc.assert(
    fc.property(steps, (unsorted) => {
      const { allTime, currentMinor, suggestedTarget } = statistics(...unsorted.sort(([a], [b]) => b - a));
      const { lowMinor = 0, highMinor = 0, meanMinor = 0, usualMinor = 0 } = allTime.prices ?? {};
      expect(Math.min(meanMinor, usualMinor)).toBeGreaterThanOrEqual(lowMinor);
      expect(Math.max(meanMinor, usualMinor)).toBeLessThanOrEqual(highMinor);
      expect(suggestedTarget?.targetMinor ?? 0).toBeLessThan(currentMinor ?? Number.POSITIVE_INFINITY);
    }),
    { seed: 6 },
  );
});
