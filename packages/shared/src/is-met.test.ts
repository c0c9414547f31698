import { expect, test } from "vitest";
import { isMetAt } from "./is-met.ts";

test.each([
  ["under", "MET", 10_000, 10_000, true],
  ["under", "MET", 10_000, 10_100, false],
  ["under", "MET", 10_000, null, false],
  ["percent", "PENDING", null, 10_000, false],
  ["restock", "MET", null, 10_000, true],
  ["restock", "ARMED", null, 10_000, false],
])("a watch (%s, %s) with the target %s is shown as met at %s: %s", (kind, state, targetMinor, priceMinor, isMet) => {
  expect(isMetAt({ kind, state, targetMinor }, priceMinor)).toBe(isMet);
});
