import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "../durations.ts";
import { indexInForce } from "../steps.ts";
import { priceAxis } from "./axes.ts";
import { reduceSteps } from "./outline.ts";
import { composeScene, toTracks } from "./scene.ts";
import { fitSpan } from "./zoom.ts";

const point = (day, value) => ({
  at: new Date(day * DAY).toISOString(),
  priceMinor: typeof value === "number" ? value : null,
  gap: typeof value === "number" ? null : value,
  source: "page",
});

function sceneOf(points, { from = 0, to = 10, imported = false, alerts = [] } = {}) {
  const tracks = toTracks([{ label: "New", points, imported }]);
  const view = { from: from * DAY, to: to * DAY };
  return composeScene({ tracks, view, width: 800, height: 300, currency: "USD", locale: "en-US", alerts });
}

const corners = (scene) => scene.tracks[0].vertices.map(({ at, priceMinor }) => [at / DAY, priceMinor]);

test("a price holds until the next point, the line stops at a gap, and the last price reaches now", () => {
  const scene = sceneOf([point(0, 100), point(2, 90), point(4, "out_of_stock"), point(6, 80)]);
  expect(corners(scene).join(" ")).toBe("0,100 2,100 2,90 4,90 4, 6,80 10,80");
  expect(scene.gaps).toEqual([{ from: 4 * DAY, to: 6 * DAY, gap: "out_of_stock" }]);
});

test("a view starts with the price in force, and its axis leaves out prices that are not in view", () => {
  const scene = sceneOf([point(0, 90_000), point(2, 1000), point(6, 1100), point(9, 5)], { from: 4, to: 8 });
  expect(corners(scene).join(" ")).toBe("4,1000 6,1000 6,1100 8,1100");
  expect(scene.prices.domain).toEqual([980, 1120]);
});

test("imported history is not drawn past its last point", () => {
  const points = [point(0, 100), point(3, 90)];
  expect(corners(sceneOf(points, { imported: true })).at(-1)).toEqual([3, 90]);
  expect(corners(sceneOf(points, { imported: true, from: 5 }))).toEqual([]);
});

test("two watches that alert on one price make one mark", () => {
  const alerts = [point(2, 90), point(2, 90), point(2, 70)];
  expect(sceneOf([point(0, 100)], { alerts }).alerts.map(({ priceMinor }) => priceMinor)).toEqual([90, 70]);
});

test("the axis takes in a near target, and not one that would flatten the line", () => {
  const domainWith = (targetMinor) => priceAxis({ prices: [10_000, 11_000], targetMinor, currency: "USD" }).domain;
  expect(domainWith(8000)[0]).toBeLessThan(8000);
  expect(domainWith(100)[0]).toBeGreaterThan(9000);
});

test("a single price lies inside its axis", () => {
  for (const price of [1, 99, 10_000, 9_999_999_999]) {
    const { domain, ticks } = priceAxis({ prices: [price], currency: "JPY" });
    expect(domain[0] < price && price < domain[1] && ticks.length >= 2).toBe(true);
  }
});

test("reducing keeps each column's low, high and break, and the state that leaves it", async () => {
  const history = fc.uniqueArray(
    fc.record({ at: fc.nat(999), priceMinor: fc.option(fc.integer({ min: 1, max: 50 })) }),
    { selector: (step) => step.at, maxLength: 400, size: "max" },
  );
  const summary = (steps, column) => {
    const own = steps.filter((step) => Math.floor(step.at / 125) === column);
    const prices = own.flatMap((step) => step.priceMinor ?? []);
    const leaving = steps[indexInForce(steps, column * 125 + 124)];
    return [Math.min(...prices), Math.max(...prices), prices.length < own.length, leaving];
  };
  await fc.assert(
    fc.property(history, (unsorted) => {
      const steps = unsorted.toSorted((first, second) => first.at - second.at);
      const reduced = reduceSteps(steps, { from: 0, to: 1000 }, 8);
      expect(reduced.length).toBeLessThanOrEqual(8 * 4);
      for (let column = 0; column < 8; column++) expect(summary(reduced, column)).toEqual(summary(steps, column));
    }),
    { seed: 1 },
  );
});

test("a zoom stays inside the history", () => {
  const whole = { from: 0, to: 10 * DAY };
  expect(fitSpan({ from: 9 * DAY, to: 12 * DAY }, whole)).toEqual({ from: 7 * DAY, to: 10 * DAY });
  expect(fitSpan({ from: -DAY, to: 20 * DAY }, whole)).toEqual(whole);
});
