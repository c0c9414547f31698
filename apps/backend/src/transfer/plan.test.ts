import { HOUR, SECOND } from "@lowtide/shared";
import { expect, test } from "vitest";
import { holdTime, standings } from "./plan.ts";

const under = (targetMinor, series = "new") => ({ listingId: "a:1", series, kind: "under", targetMinor });
const plan = (watches, own) => {
  const rows = watches.map((watch) => ({ link: "", listing: { id: "a:1" }, watch }));
  const found = standings(rows, own);
  return rows.map((row) => found.get(row).targetMinor ?? found.get(row));
};

test("each watch that the user has stands for one row", () => {
  expect(plan([under(90), under(80), under(90)], [])).toEqual(["new", "new", "repeat"]);
  expect(plan([under(90), under(80)], [under(80)])).toEqual(["new", 80]);
  expect(plan([under(90), under(80)], [under(80), under(70)])).toEqual([70, 80]);
  expect(plan([under(90, "used")], [under(90)])).toEqual(["new"]);
  expect(plan([{}], [under(90, "used")])).toEqual([90]);
});

test("alerts are held for the slowest source's first checks, and for no more than six hours", () => {
  const ids = (site, count) => Array.from({ length: count }, (_, index) => `${site}:${index}`);
  const limits = (site) =>
    site === "api"
      ? { bucket: site, callsPerSecond: 1, batchSize: 10 }
      : { bucket: site, callsPerSecond: 0.1, batchSize: 1 };
  expect(holdTime([...ids("api", 100), ...ids("a", 30), ...ids("b", 20)], limits)).toBe(615 * SECOND);
  expect(holdTime(ids("a", 50_000), limits)).toBe(6 * HOUR);
});
