// Alerts that wait, and time that does not run evenly.
import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { expect, test } from "vitest";
import { checkListings } from "../../src/detect/check-listings.ts";
import { requestCheck } from "../../src/schedule/request-check.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";
import { answerFor } from "./support/world.ts";

const TOASTER = "shop.example:toaster";
const inAnHour = () => ({ minute: Math.floor(((Date.now() + HOUR) % DAY) / MINUTE) });

test("an alert that needs a check when its summary goes does not wait for the next summary", async () => {
  const { world, clock, watch, notified, settle, told } = await oneShopper({ summary: inAnHour() });
  await world.addListing(TOASTER);
  await watch();
  await watch({ listingId: TOASTER, kind: "under", targetMinor: 9000 });
  await world.show(TOASTER, 7000);
  await notified(80);
  clock.time += 5 * DAY;
  world.shop.set(TOASTER, "down");
  await notified(80);
  expect(told()).toEqual([80]);
  await world.show(TOASTER, 7000);
  await settle();
  expect(told()).toEqual([80, 70]);
});

test("a summary that was slept through is one message", async () => {
  const { world, clock, watch, matched, settle } = await oneShopper({ summary: inAnHour() });
  await watch();
  await watch();
  await matched(80);
  clock.time += 2 * HOUR;
  await matched(80);
  await settle();
  expect(world.accepted.map(({ alerts }) => alerts.length)).toEqual([2]);
});

test("a held alert ends once its page is gone for good, and the page's return alerts", async () => {
  const { clock, watch, matched, notified, settle, inbox } = await oneShopper();
  await watch();
  await matched(80);
  for (let check = 0; check < 5; check += 1) {
    clock.time += DAY;
    await matched({ outcome: "failed", reason: "gone", detail: "The page is gone." });
  }
  await settle();
  expect(await inbox()).toEqual(["80 withdrawn"]);
  await notified(80);
  expect(await inbox()).toEqual(["80 withdrawn", "80 sent"]);
});

test("waiting for a provider's pace does not lengthen the backoff after a failure", async () => {
  const { world, watch, notified, told } = await oneShopper();
  const paced = { outcome: "retry", detail: "Waiting.", afterMs: SECOND };
  const answers = [...Array.from({ length: 12 }, () => paced), { outcome: "retry", detail: "Down." }];
  world.provider = async () => answers.shift() ?? { outcome: "accepted" };
  await watch();
  await notified(80);
  expect(told()).toEqual([80]);
});

test("after the clock is set back, checks count and alerts go", async () => {
  const { context, clock, watch, notified, settle, told } = await oneShopper({ digestSeconds: 60, dailyCap: 1 });
  await watch();
  await notified(80);
  clock.time -= HOUR;
  for (const cents of [10_000, 8500]) {
    await checkListings(context, { check: async () => [answerFor(KETTLE, cents)] }, [KETTLE]);
    await settle();
  }
  expect(told()).toEqual([80, 85]);
});

test("a percent watch is not based on a stale price, also when a check had been asked for", async () => {
  const { context, clock, watch, notified, record } = await oneShopper();
  await notified(100);
  await requestCheck(context, [KETTLE]);
  clock.time += 10 * DAY;
  const made = await watch({ kind: "percent", percent: 10 });
  await notified(60);
  expect(await record(made)).toMatchObject({ state: "ARMED", targetMinor: 5400 });
});
