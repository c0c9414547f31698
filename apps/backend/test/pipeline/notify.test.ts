import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { tell } from "../../src/notify/notices.ts";
import { listDeadLetters, retryDeadLetter } from "../../src/runtime/dead-letters.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

const under = (euros) => ({ kind: "under", targetMinor: euros * 100 });
const sizes = (world) => world.accepted.map(({ alerts }) => alerts.length);
const minuteOf = (time) => Math.floor((time % DAY) / MINUTE);

test("the first alert goes at once, and those within the window become one digest", async () => {
  const { world, watch, logged, settle } = await oneShopper({ digestSeconds: 60 });
  for (const euros of [95, 90, 85]) await watch(under(euros));
  for (const euros of [95, 90, 85]) {
    await logged(euros);
    await world.run();
  }
  expect(sizes(world)).toEqual([1]);
  await settle();
  expect(sizes(world)).toEqual([1, 2]);
  expect(world.accepted[1].at - world.accepted[0].at).toBeGreaterThanOrEqual(MINUTE);
  expect(world.accepted[1].alerts.map(({ priceMinor }) => priceMinor)).toEqual([8500, 8500]);
});

test("watches that are told after one time, as an import's are, give one message", async () => {
  const { world, clock, watch, notified } = await oneShopper();
  await notified(80);
  const tellAfter = clock.time + 10 * MINUTE;
  await Promise.all(Array.from({ length: 300 }, () => watch({ ...under(90), tellAfter })));
  await world.pass(20 * MINUTE);
  expect(sizes(world)).toEqual([300]);
});

test("quiet hours hold a message, and an offer that has ended by morning is withdrawn", async () => {
  const from = minuteOf(Date.now());
  const { world, watch, notified, told, inbox } = await oneShopper({ quietHours: { from, to: (from + 40) % 1440 } });
  await watch(under(90));
  await watch(under(80));
  await notified(80, 85);
  expect(told()).toEqual([]);
  await world.pass(HOUR);
  expect(told()).toEqual([85]);
  expect(minuteOf(world.accepted[0].at)).toBe((from + 40) % 1440);
  expect((await inbox()).sort()).toEqual(["80 sent", "80 withdrawn"]);
});

test.each([
  { atShop: 10000, all: [] },
  { atShop: "out_of_stock", all: [] },
  { atShop: 8500, all: [85] },
])("a held message follows a check from its last minutes, which finds $atShop", async ({ atShop, all }) => {
  const from = minuteOf(Date.now());
  const shopper = await oneShopper({ quietHours: { from, to: (from + 20) % 1440 } });
  const { world, clock, watch, notified, told } = shopper;
  await watch();
  await notified(80);
  world.shop.set(KETTLE, atShop);
  await world.pass(10 * MINUTE, ["matcher", "notifier"]);
  expect((await world.latest(KETTLE)).nextCheckAt).toBeGreaterThan(clock.time + 20 * MINUTE);
  await world.pass(16 * MINUTE, ["matcher", "notifier"]);
  const { requestedAt, nextCheckAt } = await world.latest(KETTLE);
  expect({ requestedAt, nextCheckAt }).toEqual({ requestedAt: undefined, nextCheckAt: clock.time });
  await world.pass(HOUR);
  expect(told()).toEqual(all);
});

test("past a user's cap, alerts wait a day and go as one", async () => {
  const { world, watch, notified } = await oneShopper({ dailyCap: 1 });
  for (const euros of [95, 90, 85]) await watch(under(euros));
  await notified(95, 90, 85);
  expect(sizes(world)).toEqual([1]);
  await world.pass(DAY + HOUR);
  expect(sizes(world)).toEqual([1, 2]);
});

test("an alert on a stale price is held, and a check is asked for", async () => {
  const { world, clock, watch, matched, settle, told, inbox } = await oneShopper();
  await watch();
  await matched(80);
  clock.time += 5 * DAY;
  await settle();
  expect(await inbox()).toEqual(["80 pending"]);
  expect((await world.latest(KETTLE)).requestedAt).toBeDefined();
  world.shop.set(KETTLE, 8500);
  await world.pass(10 * MINUTE);
  expect(told()).toEqual([85]);
});

test("a provider that is down for an hour loses nothing and delays no other channel", async () => {
  const { world, clock, watch, logged } = await oneShopper({ channels: 2 });
  const backAt = clock.time + HOUR;
  const isDown = ({ id }) => id === "channel1" && clock.time < backAt;
  world.provider = async (channel) =>
    isDown(channel) ? { outcome: "retry", detail: "Down." } : { outcome: "accepted" };
  await watch();
  await logged(80);
  await world.run();
  expect(world.accepted.map(({ channelId }) => channelId)).toEqual(["channel2"]);
  await world.pass(2 * HOUR);
  expect(world.accepted.map(({ channelId }) => channelId)).toEqual(["channel2", "channel1"]);
  expect(world.accepted[1].id).toBe(world.accepted[0].id);
});

test("an alert that one channel accepted stays sent, and a late channel is not told of an offer that has ended", async () => {
  const { world, watch, logged, notified, told, inbox } = await oneShopper({ channels: 2 });
  world.provider = async ({ id }) =>
    id === "channel1" ? { outcome: "retry", detail: "Down." } : { outcome: "accepted" };
  await watch();
  await logged(80);
  await world.run();
  world.provider = async () => ({ outcome: "accepted" });
  await notified("out_of_stock");
  expect(told()).toEqual([80]);
  expect(await inbox()).toEqual(["80 sent"]);
});

test("an alert whose target was raised while it waited reaches a late channel too", async () => {
  const { world, watch, edit, matched, settle } = await oneShopper({ channels: 2 });
  const made = await watch(under(80));
  await matched(80);
  await edit(made, { targetMinor: 9000 });
  await matched(85);
  world.provider = async ({ id }) =>
    id === "channel1" ? { outcome: "retry", detail: "Down." } : { outcome: "accepted" };
  await world.run();
  world.provider = async () => ({ outcome: "accepted" });
  await settle();
  expect(world.accepted.map(({ alerts }) => alerts[0].targetMinor)).toEqual([9000, 9000]);
});

test("a dead channel is turned off, and its user is told once by another", async () => {
  const { context, world, watch, notified } = await oneShopper({ channels: 2 });
  world.provider = async ({ id }) =>
    id === "channel1" ? { outcome: "dead", detail: "Gone." } : { outcome: "accepted" };
  await watch();
  await notified(80, 100, 80);
  expect(world.accepted.map(({ type, channelId }) => `${type} ${channelId}`)).toEqual([
    "alerts channel2",
    "notice channel2",
    "alerts channel2",
  ]);
  expect(await context.storage.tables.channels.get({ userId: "shopper", id: "channel1" })).toMatchObject({
    status: "off",
  });
});

test("a watch that names a channel uses that one alone", async () => {
  const { world, watch, notified } = await oneShopper({ channels: 3 });
  await watch({ ...under(90), channelIds: ["channel2"] });
  await notified(80);
  expect(world.accepted.map(({ channelId }) => channelId)).toEqual(["channel2"]);
});

test("for a user with no channel, the inbox is the channel", async () => {
  const { watch, notified, inbox } = await oneShopper({ channels: 0 });
  await watch();
  await notified(80);
  expect(await inbox()).toEqual(["80 sent"]);
});

test("one cause is told once", async () => {
  const { context, world, settle } = await oneShopper();
  for (let time = 0; time < 2; time += 1) {
    await tell(context, "shopper", {
      cause: ["blocked", "shop.example"],
      title: "Blocked",
      text: "The shop refuses us.",
    });
    await settle();
  }
  expect(world.accepted.map(({ title }) => title)).toEqual(["Blocked"]);
});

test("a channel that two messages find dead at once is told of once", async () => {
  const { world, watch, notified } = await oneShopper({ channels: 2 });
  world.provider = async ({ id }) =>
    id === "channel1" ? { outcome: "dead", detail: "Gone." } : { outcome: "accepted" };
  await watch();
  await watch();
  await notified(80);
  expect(world.accepted.map(({ type }) => type)).toEqual(["alerts", "alerts", "notice"]);
});

test("a crowd of notices on one topic gives three messages, and all are in the inbox", async () => {
  const { context, world, settle } = await oneShopper();
  for (let number = 0; number < 10; number += 1) {
    await tell(context, "shopper", {
      cause: ["parked", number],
      topic: "parked",
      title: "Parked",
      text: "It is gone.",
    });
  }
  await settle();
  expect(world.accepted).toHaveLength(3);
  expect(await context.storage.tables.notices.range({ userId: "shopper" }, { limit: 20 })).toHaveLength(10);
});

test("a job that keeps failing becomes a dead letter, and can be retried", async () => {
  const { context, world, watch, notified, settle, told } = await oneShopper();
  world.provider = () => Promise.reject(new Error("A fault in a channel's code."));
  await watch();
  await notified(80);
  const letters = await listDeadLetters(context);
  expect(letters).toMatchObject([{ origin: "alertOutbox", error: expect.stringContaining("fault in a channel") }]);
  world.provider = async () => ({ outcome: "accepted" });
  await retryDeadLetter(context, letters[0].id);
  await settle();
  expect(told()).toEqual([80]);
  expect(await listDeadLetters(context)).toEqual([]);
});
