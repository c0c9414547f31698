import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { explainSchedule } from "./explain-schedule.ts";
import { intervalOf } from "./interval.ts";
import { planNextCheck } from "./plan.ts";
import { FIRST_POLICY } from "./policy.ts";
import { daysWithChange, movesAfterChange } from "./value.ts";

const now = Date.UTC(2030, 0, 1, 12);
const conditions = { policy: FIRST_POLICY, now };

function record({ armed = 1, target = 10_000, ...fields } = {}) {
  return {
    listingId: "shop.example:1",
    series: { new: { priceMinor: 10_000, gap: null, changedAt: 1 } },
    demand: armed > 0 ? { new: { watches: armed, armed, nearestTargetMinor: target } } : {},
    fetchedAt: now - 20 * MINUTE,
    checkedAt: now - 20 * MINUTE,
    nextCheckAt: now + 100 * MINUTE,
    ...fields,
  };
}

test.each([
  ["100 watches at their target", { armed: 100 }, 15],
  ["four times the watches", { armed: 400 }, 7.5],
  ["a target 30 % away", { armed: 1000, target: 7000 }, 15],
  ["a change just now, the third in 90 days", { armed: 25, moves: { tenths: 30, at: now } }, 7.5],
  ["a million watches", { armed: 1e6 }, 2],
  ["one distant watch", { target: 100 }, 120],
  ["no watch", { armed: 0 }, 24 * 60],
])("the interval with %s", (_, fields, minutes) => {
  expect(intervalOf(record(fields), conditions) / MINUTE).toBeCloseTo(minutes);
});

test("days with a change settle near 90 for a price that changes several times a day", () => {
  let moves = movesAfterChange({}, 0);
  for (let at = now - 500 * DAY; at <= now; at += 6 * HOUR) moves = movesAfterChange({ moves }, at);
  expect(daysWithChange({ moves }, now)).toBeGreaterThan(70);
  expect(daysWithChange({ moves }, now)).toBeLessThan(110);
});

test("a check is planned into the first interval of a coming sale", () => {
  const sale = { id: "1", name: "Sale", sites: [], from: now + 10 * MINUTE, until: now + DAY, boost: 16 };
  const plan = { policy: { ...FIRST_POLICY, sales: [sale] }, now, before: record(), chance: 0.5 };
  expect(planNextCheck({ record: record(), events: [] }, plan).nextCheckAt).toBe(now + 25 * MINUTE);
});

test("the schedule is explained in sentences", () => {
  expect(explainSchedule(record({ target: 9900 }), conditions)).toEqual({
    state: "planned",
    intervalSeconds: 7200,
    last: "Last checked 20 minutes ago.",
    next: "Next check in about 2 hours.",
    why: "Checked about every 2 hours, because it is watched and a target is close.",
  });
  const stretched = { now, policy: { ...FIRST_POLICY, pace: { scale: HOUR, longest: DAY } } };
  expect(explainSchedule(record(), stretched).why).toMatch(/every 10 hours.*limits on requests/);
  expect(explainSchedule(record({ armed: 0 }), conditions).why).toBe(
    "Checked once a day, because nobody is watching it.",
  );
  const failure = { reason: "gone", detail: "The page is gone.", count: 5 };
  expect(explainSchedule(record({ failure }), conditions).why).toMatch(/^The page is gone.*once a day/);
});
