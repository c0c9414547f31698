import { DAY } from "@lowtide/shared";
import { expect, test } from "vitest";
import { appraise, pricedSeries } from "./appraise.ts";

const NOW = Date.UTC(2030, 0, 1);
const point = (daysAgo, priceMinor) => ({ at: new Date(NOW - daysAgo * DAY).toISOString(), priceMinor, gap: null });
const histories = { currency: "EUR", new: [point(60, 10_000), point(20, 9000), point(15, 10_000)], used: [] };
const showing = (offers, currency = "EUR") => ({ listing: { currency: "EUR" }, currency, offers });

test("the verdict and the target follow the page's price, and the figures stay the history's", () => {
  expect(appraise({ histories }, "new", NOW)).toMatchObject({ verdict: { kind: "usual" }, suggestedMinor: 9000 });
  expect(appraise({ histories, sighting: showing({ new: 8000 }) }, "new", NOW)).toMatchObject({
    todayMinor: 8000,
    verdict: { kind: "lowest" },
    suggestedMinor: 7200,
    statistics: { allTime: { prices: { lowMinor: 9000 } } },
  });
});

test("a converted price is left out", () => {
  expect(appraise({ histories, sighting: showing({ new: 5000 }, "GBP") }, "new", NOW)).toMatchObject({
    currency: "EUR",
    foreignCurrency: "GBP",
    todayMinor: 10_000,
    verdict: { kind: "usual" },
  });
});

test("a used offer leads only where the page sells nothing new", () => {
  expect(pricedSeries(histories, showing({ used: 5000 }))).toEqual(["used", "new"]);
  expect(pricedSeries(undefined, showing({ new: "out_of_stock", used: 5000 }))).toEqual(["new", "used"]);
});
