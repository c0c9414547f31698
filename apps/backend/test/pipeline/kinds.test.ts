import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { deleteWatch, getWatch, restoreWatch } from "../../src/watches/manage-watches.ts";
import { oneShopper } from "./support/one-watch.ts";

test("a target is met at the target itself, and re-arms only over 2 % above it", async () => {
  const { watch, notified, told } = await oneShopper();
  await watch();
  await notified(90.01, 90, 91.8, 90, 91.81, 90);
  expect(told()).toEqual([90, 90]);
});

test("an edit that leaves a watch met does not alert again, and resuming does", async () => {
  const { watch, notified, edit, settle, told } = await oneShopper();
  const made = await watch();
  await notified(80);
  await edit(made, { targetMinor: 8500 });
  await settle();
  expect(told()).toEqual([80]);
  await edit(made, { paused: true });
  await edit(made, { paused: false });
  await settle();
  expect(told()).toEqual([80, 80]);
});

test("`percent` counts from the first price at or after its making, rounded down", async () => {
  const { watch, notified, record, told } = await oneShopper();
  await notified(200, "out_of_stock");
  const made = await watch({ kind: "percent", percent: 10 });
  await notified(99.99);
  expect(await record(made)).toMatchObject({ state: "ARMED", targetMinor: 8999 });
  await notified(120, 90, 89.99);
  expect(told()).toEqual([89.99]);
});

test("`percent` is not based on a price that has gone stale", async () => {
  const { clock, watch, notified, record } = await oneShopper();
  await notified(200);
  clock.time += 5 * DAY;
  const made = await watch({ kind: "percent", percent: 10 });
  await notified(100);
  expect((await record(made)).targetMinor).toBe(9000);
});

test("`restock` fires only on a return from out of stock", async () => {
  const { watch, notified, told } = await oneShopper();
  await notified(100);
  await watch({ kind: "restock" });
  await notified(95, "no_offer", 96);
  expect(told()).toEqual([]);
  await notified("out_of_stock", "no_offer", 110, 100, "out_of_stock", 100);
  expect(told()).toEqual([110, 100]);
});

test("`againPercent` follows a slow slide, and starts afresh when the watch re-arms", async () => {
  const { watch, notified, told } = await oneShopper();
  await watch({ kind: "under", targetMinor: 9000, againPercent: 5 });
  await notified(90, 88, 86, 85.5, 84, 82, 81, 100, 89, 86);
  expect(told()).toEqual([90, 85.5, 81, 89]);
});

test("`againPercent` added after an alert counts from the price that was told", async () => {
  const { watch, notified, edit, told } = await oneShopper();
  const made = await watch();
  await notified(80);
  await edit(made, { againPercent: 10 });
  await notified(73, 72);
  expect(told()).toEqual([80, 72]);
});

test("a watch on the members' price hears of that series alone", async () => {
  const { watch, notified, told } = await oneShopper();
  await watch({ kind: "under", targetMinor: 9000, series: "member" });
  const offer = (price) => ({ price, currency: "EUR", availability: "in_stock", method: "json-ld", otherEvidence: [] });
  const page = (offers) => ({
    outcome: "read",
    source: "page",
    reading: { status: "ok", listingId: "shop.example:kettle", title: "Kettle", ruleVersion: "generic@1", offers },
  });
  await notified(page({ new: offer("85.00") }), page({ new: offer("100.00"), member: offer("88.00") }));
  expect(told()).toEqual([88]);
});

test("a snoozed watch is silent, and wakes by itself", async () => {
  const { world, clock, watch, notified, edit, told } = await oneShopper();
  const made = await watch();
  await edit(made, { snoozedUntil: clock.time + 30 * MINUTE });
  await notified(80);
  expect(told()).toEqual([]);
  await world.pass(HOUR);
  expect(told()).toEqual([80]);
});

test("a watch ends on its end date, even with an alert queued", async () => {
  const { context, clock, watch, matched, settle, told, inbox } = await oneShopper();
  const made = await watch({ kind: "under", targetMinor: 9000, endsAt: clock.time + 10 * MINUTE });
  await matched(80);
  clock.time += 11 * MINUTE;
  await settle();
  expect(told()).toEqual([]);
  expect(await inbox()).toEqual(["80 withdrawn"]);
  expect(await getWatch(context, made)).toMatchObject({ paused: true });
});

test("a watch marked as bought is silent, and a deleted one can be brought back", async () => {
  const { context, watch, notified, edit, settle, told } = await oneShopper();
  const [bought, deleted] = [await watch(), await watch()];
  await edit(bought, { bought: true });
  await deleteWatch(context, deleted);
  await notified(80);
  expect(told()).toEqual([]);
  await restoreWatch(context, deleted);
  await settle();
  expect(told()).toEqual([80]);
});

test.each([
  [{ kind: "under", targetMinor: 0 }, "more than 0"],
  [{ kind: "under", targetMinor: 12.5 }, "whole number"],
  [{ kind: "percent", percent: 100 }, "from 1 to 99"],
  [{ kind: "restock", targetMinor: 100 }, "no target price"],
  [{ kind: "lowest", endsAt: 1 }, "already passed"],
  [{ kind: "lowest", channelIds: ["unknown"] }, "do not have"],
])("%j is refused", async (terms, cause) => {
  const { watch } = await oneShopper();
  await expect(watch(terms)).rejects.toThrow(cause);
});
