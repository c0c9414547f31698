import { expect, test } from "vitest";
import { explainWatch } from "../../src/api/routers/explanations.ts";
import { router } from "../../src/api/trpc.ts";
import { storedPoints, strikePoint } from "../../src/health/retract-points.ts";
import { retractVersion } from "../../src/health/retract-version.ts";
import { advanceSweep } from "../../src/health/sweeps.ts";
import { clearPick } from "../../src/rules/picks.ts";
import { FRESH_FOR } from "../../src/rules/rule-book.ts";
import { exportedWatches } from "../../src/transfer/export-watches.ts";
import { KETTLE, oneShopper } from "../pipeline/support/one-watch.ts";
import { answerFor } from "../pipeline/support/world.ts";

const KEY = { listingId: KETTLE, series: "new" };
const alone = (price) => ({ price, otherEvidence: [] });

function readBy(ruleVersion, shown) {
  const answer = answerFor(KETTLE, typeof shown === "number" ? shown * 100 : shown);
  return { ...answer, reading: { ...answer.reading, ruleVersion } };
}

async function striker() {
  const shopper = await oneShopper();
  const { context, clock, settle } = shopper;
  return {
    ...shopper,
    async strike(shown, struck = true) {
      const points = await storedPoints(context, KEY);
      const { at } = points.findLast(({ priceMinor, gap }) => (gap ?? priceMinor / 100) === shown);
      clock.time += 1000;
      await strikePoint(context, { ...KEY, at }, struck);
      await settle();
    },
    async retract(request) {
      clock.time += 1000;
      let sweep = await retractVersion(context, { site: "shop.example", ...request });
      while (!sweep.done) sweep = await advanceSweep(context, sweep);
      await settle();
      return sweep.count;
    },
  };
}

test("a struck point stays stored, leaves the chart, and comes back when it is restored", async () => {
  const { world, context, notified, strike } = await striker();
  await notified(100, 60, 100);
  await strike(60);
  expect(await world.history(KETTLE)).toEqual([10000]);
  expect((await storedPoints(context, KEY)).map(({ retractedAt }) => Boolean(retractedAt))).toEqual([
    false,
    true,
    false,
  ]);
  expect((await world.latest(KETTLE)).series.new).toMatchObject({ priceMinor: 10000, gap: null });
  await strike(60, false);
  expect(await world.history(KETTLE)).toEqual([10000, 6000, 10000]);
});

test("a lowest watch is measured against the points that stand", async () => {
  const { watch, notified, strike, told } = await striker();
  await notified(100, 60, 100);
  await watch({ kind: "lowest" });
  await notified(90);
  await strike(60);
  expect(told()).toEqual([]);
  await notified(80, 100);
  await strike(60, false);
  await notified(70, 55);
  expect(told()).toEqual([80, 55]);
});

test.each([
  { what: "a past point", shown: [100, 60, 100] },
  { what: "the current price", shown: [100, 60] },
])("striking $what reaches the matcher although the log lost it", async ({ shown }) => {
  const { context, clock, watch, notified, settle, told } = await striker();
  await notified(...shown);
  await watch({ kind: "lowest" });
  await settle();
  const { at } = (await storedPoints(context, KEY))[1];
  await strikePoint(context, { ...KEY, at }, true);
  const { log } = context.storage;
  for (let partition = 0; partition < log.partitionCount; partition += 1) {
    for (const { position } of await log.read(partition, 0, 100)) await log.trim(partition, position);
  }
  expect(await log.length()).toBe(0);
  clock.time += 5000;
  await settle();
  await notified(100, 80);
  expect(told()).toEqual([80]);
  expect(await Array.fromAsync(context.storage.queues.watchOutbox.unfinished())).toEqual([]);
});

test("when the current price is struck, the true one is neither suspect nor a drop", async () => {
  const { world, watch, record, notified, settle, strike, told } = await striker();
  await notified(100, 400);
  const percent = await watch({ kind: "percent", percent: 10 });
  await settle();
  await strike(400);
  expect((await world.latest(KETTLE)).series.new).toMatchObject({ priceMinor: 10000, gap: "unchecked" });
  await notified(alone("100.00"));
  expect((await world.latest(KETTLE)).series.new).toEqual(expect.objectContaining({ priceMinor: 10000, gap: null }));
  expect(await record(percent)).toMatchObject({ baseMinor: 10000, state: "ARMED" });
  expect(told()).toEqual([]);
});

test("a watch that was paused while its base was struck out resumes from the true price", async () => {
  const { watch, edit, notified, settle, strike, told } = await striker();
  await notified(100, 200);
  const percent = await watch({ kind: "percent", percent: 10 });
  await edit(percent, { paused: true });
  await settle();
  await strike(200);
  await notified(100);
  await edit(percent, { paused: false });
  await notified(100, 90);
  expect(told()).toEqual([90]);
});

test("a percent watch that rests on a true price keeps it", async () => {
  const { watch, notified, strike, told } = await striker();
  await notified(100);
  await watch({ kind: "percent", percent: 10 });
  await notified(95, 150, 95);
  await strike(150);
  await notified(90);
  expect(told()).toEqual([90]);
});

test("an alert that is queued on a struck price is never sent, and the next true one names no struck price", async () => {
  const { world, watch, notified, matched, strike, told, inbox } = await striker();
  await notified(100);
  await watch();
  await matched(60);
  await strike(60);
  await notified(100);
  expect(await inbox()).toEqual(["60 withdrawn"]);
  await notified(55);
  await strike(55);
  await notified(100, 85);
  expect(told()).toEqual([55, 85]);
  expect(world.accepted.at(-1).alerts[0].previousMinor).toBe(10000);
});

test.each([
  { when: "after the strike", before: [], after: [80] },
  { when: "before the strike, and still waits", before: [80], after: [] },
  { when: "at another price, by way of the band", before: [], after: [91, 85] },
])("the return from a struck rise is no second alert when it comes $when", async ({ before, after }) => {
  const { watch, record, notified, matched, strike, told } = await striker();
  const made = await watch();
  await notified(80, 200);
  await matched(...before);
  await strike(200);
  await notified(...after);
  expect(told()).toEqual([80]);
  expect(await record(made)).toMatchObject({ state: "MET" });
  await notified(100, 70);
  expect(told()).toEqual([80, 70]);
});

test("a further drop is measured from the price that was told before a struck rise", async () => {
  const { watch, notified, strike, told } = await striker();
  await watch({ kind: "under", targetMinor: 9000, againPercent: 10 });
  await notified(80, 200);
  await strike(200);
  await notified(75, 72, 190);
  await strike(190);
  await notified(60);
  expect(told()).toEqual([80, 72, 60]);
});

test.each([
  ["a true rise follows it", ({ notified }) => notified(100)],
  ["it is restored", ({ strike }) => strike(200, false)],
  ["the price that was told is struck too", ({ strike }) => strike(80)],
  [
    "another price on the page is picked",
    async ({ context }) =>
      clearPick(context, { ...(await context.storage.tables.listings.get({ id: KETTLE })), pick: {} }),
  ],
  ["the target is lowered", ({ edit }, made) => edit(made, { targetMinor: 7500 })],
  ["the watch is resumed", ({ edit }, made) => edit(made, { paused: true }).then(() => edit(made, { paused: false }))],
])("a drop after a struck rise is told when %s", async (_when, happen) => {
  const shopper = await striker();
  const made = await shopper.watch();
  await shopper.notified(80, 200);
  await shopper.strike(200);
  await happen(shopper, made);
  await shopper.notified(70);
  expect(shopper.told()).toEqual([80, 70]);
});

test.each([
  { next: [85], all: [60, 85] },
  { next: [91, 90], all: [60, 90] },
  { next: [60, 58], all: [60] },
])("60 is told and retracted, then come $next: the user hears $all", async ({ next, all }) => {
  const { watch, notified, retract, told } = await striker();
  await watch();
  await notified(100, readBy("shop@2", 60));
  await retract({ ruleVersion: "shop@2" });
  await notified(...next);
  expect(told()).toEqual(all);
});

test("a further drop is not measured from a price that was told and struck out", async () => {
  const { watch, notified, strike, told } = await striker();
  await watch({ kind: "under", targetMinor: 9000, againPercent: 10 });
  await notified(100, 85, 60);
  await strike(60);
  await notified(75);
  expect(told()).toEqual([85, 60, 75]);
});

test.each([
  { fate: "still waits", shown: [60], after: [85] },
  { fate: "was withdrawn", shown: [60, 85], after: [] },
])("a drop is not told twice when the further one that is struck out $fate", async ({ shown, after }) => {
  const { watch, notified, matched, settle, strike, told } = await striker();
  await watch({ kind: "under", targetMinor: 9000, againPercent: 10 });
  await notified(100, 85);
  await matched(...shown);
  if (after.length === 0) await settle();
  await strike(60);
  await notified(...after, 80, 75);
  expect(told()).toEqual([85, 75]);
});

test("a further drop is not measured from a struck price that a true alert was sent at", async () => {
  const { watch, notified, matched, settle, strike, told } = await striker();
  await watch({ kind: "under", targetMinor: 9000, againPercent: 10 });
  await matched(100, 85, 60);
  await settle();
  await strike(60);
  await notified(85, 75);
  expect(told()).toEqual([60, 85, 75]);
});

test("a percent watch does not fire from a retracted base while it waits for a new one", async () => {
  const { watch, notified, retract, inbox } = await striker();
  await notified(100, readBy("shop@2", 200));
  await watch({ kind: "percent", percent: 10 });
  await notified(readBy("shop@2", 150), 100);
  await retract({ ruleVersion: "shop@2" });
  expect(await inbox()).toEqual(["150 sent"]);
});

test("a watch promises no alert for the return from a struck rise", async () => {
  const { context, watch, notified, strike } = await striker();
  const { id } = await watch();
  const caller = { user: { id: "shopper", role: "user" }, credential: { kind: "token" } };
  const api = router({ explainWatch }).createCaller({ context, caller });
  const standing = async () => (await api.explainWatch({ id })).standing;
  await notified(80, 200, 91);
  expect(await standing()).toMatch(/You will be told at €90.00 or less/);
  await strike(200);
  expect(await standing()).toMatch(/^You have been told of this drop. .* goes over €91.80/);
  await notified(95);
  expect(await standing()).toMatch(/You will be told at €90.00 or less/);
});

test("the first true drop is told after a rule's wrong drop and wrong rise are retracted", async () => {
  const { watch, notified, retract, told } = await striker();
  await watch();
  await notified(100, readBy("shop@2", 60), readBy("shop@2", 150));
  await retract({ ruleVersion: "shop@2" });
  await notified(85);
  expect(told()).toEqual([60, 85]);
});

test("the return from a struck rise is told when the first alert reached no channel", async () => {
  const { world, watch, notified, strike, told } = await striker();
  await watch();
  world.provider = async () => ({ outcome: "refused", detail: "Too large." });
  await notified(80, 200);
  world.provider = async () => ({ outcome: "accepted" });
  await strike(200);
  await notified(80);
  expect(told()).toEqual([80]);
});

test("a new low is no repeat, though the struck rise came before the matcher heard of the last one", async () => {
  const { world, watch, notified, matched, logged, strike, inbox } = await striker();
  await notified(100);
  await watch({ kind: "lowest" });
  await matched(85);
  world.provider = () => logged(200).then(() => ({ outcome: "accepted" }));
  await world.run(["notifier"]);
  world.provider = async () => ({ outcome: "accepted" });
  await world.run(["matcher"]);
  await strike(200);
  await notified(80);
  expect(await inbox()).toEqual(["85 sent", "80 sent"]);
});

test("a watch whose repeat was held back is exported as told, so that an import does not send it", async () => {
  const { context, watch, notified, strike } = await striker();
  await watch();
  await notified(80, 200);
  await strike(200);
  await notified(85);
  expect(await Array.fromAsync(exportedWatches(context, "shopper"))).toMatchObject([
    [{ state: "MET", toldMinor: 8000 }],
  ]);
});

test("the return from a struck rise is told when the rise withdrew the first alert", async () => {
  const { watch, notified, matched, strike, inbox } = await striker();
  await watch();
  await matched(80, 200);
  await strike(200);
  await notified(80);
  expect(await inbox()).toEqual(["80 withdrawn", "80 sent"]);
});

test("a struck price that the shop still shows does not come back on one method's word", async () => {
  const { world, notified, strike } = await striker();
  await notified(100, alone("70.00"));
  await strike(70);
  await notified(alone("70.00"));
  expect(await world.history(KETTLE)).toEqual([10000, "unchecked"]);
  await strike(70, false);
  await notified(alone("70.00"));
  expect((await world.history(KETTLE)).at(-1)).toBe(7000);
});

test("a product that was never sold out is not back in stock", async () => {
  const { watch, notified, strike, told } = await striker();
  await notified(100);
  await watch({ kind: "restock" });
  await notified("out_of_stock");
  await strike("out_of_stock");
  await notified(100);
  expect(told()).toEqual([]);
  await notified("out_of_stock", 100);
  expect(told()).toEqual([100]);
});

test.each([
  { next: [100], all: [60, 100] },
  { next: [60], all: [60] },
  { next: ["out_of_stock", 60], all: [60, 60] },
  { next: [60, "out_of_stock", 60], all: [60, 60] },
])("a restock at 60 is told and struck out, then come $next: the user hears $all", async ({ next, all }) => {
  const { watch, notified, strike, told } = await striker();
  await notified(100, "out_of_stock");
  await watch({ kind: "restock" });
  await notified(60);
  await strike(60);
  await notified(...next);
  expect(told()).toEqual(all);
});

test("a true restock that followed a false one is told when the false one is struck out", async () => {
  const { watch, notified, strike, told } = await striker();
  await notified(100, "out_of_stock");
  await watch({ kind: "restock" });
  await notified(60, 100);
  await strike(60);
  expect(told()).toEqual([60, 100]);
});

test("retracting a false sell-out with its false restock brings no second one", async () => {
  const { watch, notified, retract, told } = await striker();
  await notified(100);
  await watch({ kind: "restock" });
  await notified(readBy("shop@2", "out_of_stock"), readBy("shop@2", 60));
  await retract({ ruleVersion: "shop@2" });
  await notified(100);
  expect(told()).toEqual([60]);
});

test("a restock that still waits is not sent once its sell-out is struck", async () => {
  const { watch, notified, matched, strike, told } = await striker();
  await notified(100, "out_of_stock");
  await watch({ kind: "restock" });
  await notified(100, "out_of_stock");
  await matched(95);
  await strike("out_of_stock");
  expect(told()).toEqual([100]);
  await notified("out_of_stock", 90);
  expect(told()).toEqual([100, 90]);
});

test.each([
  { before: [60], after: [100, 95, 85], all: [100, 60, 85] },
  { before: [60], after: [60, 58, 54], all: [100, 60, 54] },
  { before: [130, 60], after: [115, 90], all: [100, 60, 90] },
  { before: [60, 85], after: [], all: [100, 60, 85] },
  { before: [85, 60], after: [85, 75], all: [100, 85, 60, 75] },
])(
  "a restock at 100, then $before; 60 is struck; then $after: further drops are $all",
  async ({ before, after, all }) => {
    const { watch, notified, strike, told } = await striker();
    await notified(100, "out_of_stock");
    await watch({ kind: "restock", againPercent: 10 });
    await notified(100, ...before);
    await strike(60);
    await notified(...after);
    expect(told()).toEqual(all);
  },
);

test("a true further drop after a restock is sent, though the one before is struck while it waits", async () => {
  const { watch, notified, matched, strike, told } = await striker();
  await notified(100, "out_of_stock");
  await watch({ kind: "restock", againPercent: 1 });
  await notified(100, 60);
  await matched(50);
  await strike(60);
  await notified(49.5);
  expect(told()).toEqual([100, 60, 50, 49.5]);
});

test.each([
  [60, "out_of_stock"],
  ["out_of_stock", 60],
])("striking %s and then %s of a false restock brings no second one", async (first, second) => {
  const { watch, notified, strike, told } = await striker();
  await notified(100);
  await watch({ kind: "restock" });
  await notified("out_of_stock", 60);
  await strike(first);
  await strike(second);
  await notified(100);
  expect(told()).toEqual([60]);
  await notified("out_of_stock", 95);
  expect(told()).toEqual([60, 95]);
});

test.each([60, 100])("a first offer at %i is told after a false one is struck out", async (price) => {
  const { watch, notified, strike, told } = await striker();
  await notified("no_offer");
  await watch({ kind: "restock" });
  await notified(60);
  await strike(60);
  await notified("no_offer", price);
  expect(told()).toEqual([60, price]);
});

test("a version's points are retracted from a time on, and no other version's", async () => {
  const { world, clock, notified, retract } = await striker();
  await notified(readBy("shop@1", 100), readBy("shop@2", 95));
  const from = clock.time + 1;
  await notified(readBy("shop@2", 55), readBy("shop@2", 52));
  expect(await retract({ ruleVersion: "shop@2", from })).toBe(2);
  expect(await retract({ ruleVersion: "shop@2", from })).toBe(0);
  expect(await retract({ ruleVersion: "shop@1", site: "other.example" })).toBe(0);
  expect(await world.history(KETTLE)).toEqual([10000, 9500, "unchecked"]);
  expect((await world.latest(KETTLE)).nextCheckAt).toBeLessThanOrEqual(clock.time + FRESH_FOR);
  await notified(readBy("shop@3", alone("170.00")));
  expect(await retract({ ruleVersion: "shop@2", restore: true })).toBe(2);
  expect(await world.history(KETTLE)).toEqual([10000, 9500, 5500, 5200, "unchecked", 17000]);
});

test("a version that still reads a site cannot be retracted", async () => {
  const { context } = await striker();
  await expect(retractVersion(context, { ruleVersion: "etsy@1" })).rejects.toThrow(/still reads etsy.com/);
});
