import { expect, test } from "vitest";
import { judgeHealth, SAMPLE_SIZE } from "./judge-health.ts";

const NOW = 1000;
const named = (prefix, count) => Array.from({ length: count }, (_, number) => `${prefix}${number}`);

/** An hour's count in which so many listings last fared so. */
function counted({ hour = NOW, read = 0, broke = 0, contradicted = 0, ...figures }) {
  const recent = Object.entries({ contradicted, broke, read }).flatMap(([outcome, count]) =>
    named(outcome, count).map((listing) => [listing, outcome, hour]),
  );
  return {
    hour,
    observations: read + contradicted,
    contradictions: contradicted,
    contradicted: named("contradicted", contradicted).slice(0, SAMPLE_SIZE),
    recent: recent.slice(-SAMPLE_SIZE),
    ...figures,
  };
}
const cause = (...counts) => judgeHealth(counts, NOW)?.cause;

test("2 % of an hour's observations is the line", () => {
  expect(cause(counted({ contradicted: 20, read: 980 }))).toBe("contradicted");
  expect(cause(counted({ contradicted: 19, read: 981 }))).toBeUndefined();
  expect(cause(counted({ contradicted: 2000, read: 98_000 }))).toBe("contradicted");
  expect(cause(counted({ contradicted: 1999, read: 98_001 }))).toBeUndefined();
});

test("a rate needs enough behind it", () => {
  expect(cause(counted({ contradicted: 4, read: 30 }))).toBeUndefined();
  expect(cause(counted({ contradicted: 5, read: 30 }))).toBe("contradicted");
});

test("a good hour before does not water down a bad one", () => {
  expect(cause(counted({ hour: NOW - 1, read: 50_000 }), counted({ contradicted: 10, read: 90 }))).toBe("contradicted");
});

test("one listing, however often it is contradicted or fails, counts against no rule", () => {
  expect(cause(counted({ contradicted: 1, contradictions: 500, observations: 1000 }))).toBeUndefined();
  expect(cause(counted({ broke: 1, failures: 500 }))).toBeUndefined();
});

test("a household's few listings are enough when most of them go wrong, even hours apart", () => {
  const earlier = { ...counted({ hour: NOW - 9 }), recent: [["kettle", "contradicted", NOW - 9]] };
  expect(cause(earlier, counted({ contradicted: 1 }))).toBe("contradicted");
  expect(cause(counted({ contradicted: 2, read: 3 }))).toBeUndefined();
  expect(cause(counted({ broke: 3, read: 1 }))).toBe("collapsed");
  expect(cause(counted({ broke: 3, read: 2 }))).toBeUndefined();
});

test("only a listing's last outcome counts", () => {
  const recovered = { ...counted({}), recent: named("broke", 3).map((listing) => [listing, "read", NOW]) };
  expect(cause(counted({ hour: NOW - 1, broke: 3 }), recovered)).toBeUndefined();
});
