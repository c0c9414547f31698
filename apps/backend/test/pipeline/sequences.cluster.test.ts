// The sequences that need a Redis to lose. The target is 90.
import { expect, test } from "vitest";
import { ownRedis } from "../support/own-servers.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

async function shopperWithOwnRedis() {
  const { redis, servers } = await ownRedis();
  const shopper = await oneShopper({}, { servers });
  /** Every stage crashes too, and Redis comes back with this data. */
  async function crash(data) {
    shopper.world.running.clear();
    await redis.restart(data);
    await expect.poll(() => shopper.context.storage.latest.get([KETTLE])).toEqual([undefined]);
  }
  await shopper.watch();
  return { ...shopper, redis, crash };
}

test("14: after an alert is sent and Redis is wiped, the same price is no news, and the next crossing has a new id", async () => {
  const { world, notified, stopAt, crash, told, inbox } = await shopperWithOwnRedis();
  await notified(100);
  stopAt("notifier", "alertOutbox.finish");
  await notified(80);
  expect(world.stopped).toHaveLength(1);
  await crash("wiped");
  await notified(80);
  expect(told()).toEqual([80]);
  await notified(100, 80);
  expect(await inbox()).toEqual(["80 sent", "80 sent"]);
  const ids = world.accepted.flatMap(({ alerts }) => alerts.map(({ id }) => id));
  expect([ids.length, new Set(ids).size]).toEqual([2, 2]);
  expect(await world.history(KETTLE)).toEqual([10_000, 8000, 10_000, 8000]);
});

test.each([
  { shown: 100, history: [10_000, 8000, 10_000, 8500], alerts: [80, 85] },
  { shown: 80, history: [10_000, 8000, 8500], alerts: [80] },
])("14: Redis rolled back to 100 while the matcher holds 80 heals when the shop shows $shown", async (expected) => {
  const { world, redis, notified, crash, told } = await shopperWithOwnRedis();
  await notified(100);
  const snapshot = await redis.snapshot();
  await notified(80);
  await crash(snapshot);
  await notified(expected.shown, 85);
  expect(told()).toEqual(expected.alerts);
  expect(await world.history(KETTLE)).toEqual(expected.history);
});

test("14: a drop that Redis lost before it was matched alerts at the next check", async () => {
  const { notified, logged, crash, told } = await shopperWithOwnRedis();
  await notified(100);
  await logged(80);
  await crash("kept");
  await notified(80, 80);
  expect(told()).toEqual([80]);
});

test("14: a former owner cannot claim a drop that Redis lost, once a later price has been matched", async () => {
  const { world, notified, matched, settle, stopAt, crash, inbox, told } = await shopperWithOwnRedis();
  await notified(100);
  stopAt("matcher", "seriesStates.swap");
  await world.show(KETTLE, 8000);
  await world.step("matcher");
  await crash("wiped");
  await matched(110);
  await world.wake(world.stopped[0]);
  await settle();
  expect(await inbox()).toEqual([]);
  await notified(85);
  expect(told()).toEqual([85]);
});
