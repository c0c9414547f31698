import { MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { listDeadLetters } from "../../src/runtime/dead-letters.ts";
import { scanPages } from "../../src/storage/access.ts";
import { shardOf } from "../../src/storage/shard.ts";
import { addCrowd } from "./support/crowd.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

const SIZE = 3000;
const targetOf = (index) => (index % 2 === 0 ? 9000 : 8500);

/** Half of the crowd is in the first sub, and half in the later ones. */
async function crowded(count = SIZE) {
  const shopper = await oneShopper();
  await shopper.notified(100);
  const userIds = await addCrowd(shopper.context, { listingId: KETTLE, count, targetOf, indexed: 50_000 - count / 2 });
  shopper.world.userIds.push(...userIds);
  shopper.world.running.clear();
  return shopper;
}

const messagesTo = (world) => world.accepted.map(({ user }) => user.id);

test("a crossing that is interrupted alerts every watcher once, and the next one in another order", async () => {
  const { context, world, notified, stopAt } = await crowded();
  stopAt("matcher", "watchIndex.put", 2);
  await notified(80);
  await world.wake(world.stopped[0]);
  await notified(100);
  const first = messagesTo(world);
  expect(new Set(first).size).toBe(SIZE);
  expect(first).toHaveLength(SIZE);
  const state = await context.storage.tables.seriesStates.get({ listingId: KETTLE, series: "new" });
  expect(state).toMatchObject({ armed: SIZE, highestArmed: 9000, lowestMet: null });

  await notified(80);
  const second = messagesTo(world).slice(SIZE);
  expect(second.toSorted()).toEqual(first.toSorted());
  expect(second.slice(-100).filter((userId) => first.slice(-100).includes(userId)).length).toBeLessThan(100);
});

test("after a rebound midway, no one whose target is no longer met is told, and the next drop tells exactly those", async () => {
  const { context, world, matched, logged, notified, settle } = await crowded();
  await matched(80);
  world.stopsAt = (stage, write) => stage === "notifier" && write.endsWith("finish");
  await world.step("notifier");
  world.stopsAt = () => false;
  const before = world.accepted.length;
  expect(before).toBeGreaterThan(0);
  expect(before).toBeLessThan(SIZE);

  await logged(86);
  await world.run(["notifier"]);
  await settle();
  const afterRebound = world.accepted.slice(before).flatMap(({ alerts }) => alerts);
  expect(new Set(afterRebound.map(({ targetMinor }) => targetMinor))).toEqual(new Set([9000]));
  const alerts = (await Array.fromAsync(scanPages(context.storage.tables.alerts))).flat();
  const withdrawn = alerts.filter(({ status }) => status === "withdrawn").map(({ userId }) => userId);
  expect(withdrawn.length).toBeGreaterThan(0);
  expect(new Set([...messagesTo(world), ...withdrawn]).size).toBe(SIZE);

  const seen = world.accepted.length;
  await notified(80);
  expect(messagesTo(world).slice(seen).sort()).toEqual(withdrawn.sort());
});

test("messages that wait for a connection when the price rebounds go only to those whose target is still met", async () => {
  const { world, matched, logged } = await crowded(100);
  await matched(80);
  const [waiting, free] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  world.connectionIsFree = () => {
    waiting.resolve();
    return free.promise;
  };
  const sending = world.step("notifier");
  await waiting.promise;
  await logged(86);
  free.resolve();
  await sending;
  await world.pass(MINUTE);
  const told = world.accepted.flatMap(({ alerts }) => alerts);
  expect(told).toMatchObject(Array(50).fill({ targetMinor: 9000, priceMinor: 8600 }));
});

test("another listing on the partition is matched while a crossing is stuck", async () => {
  const { context, world, logged, watch, told } = await crowded(100);
  const { partitionCount } = context.storage.log;
  const names = Array.from({ length: 1000 }, (_, number) => `shop.example:${number}`);
  const neighbour = names.find((id) => shardOf(id, partitionCount) === shardOf(KETTLE, partitionCount));
  await world.addListing(neighbour);
  await watch({ listingId: neighbour, kind: "under", targetMinor: 9000 });
  const { watchIndex } = context.storage.tables;
  const range = watchIndex.range;
  const stuck = Promise.withResolvers<void>();
  watchIndex.range = async (partition, bounds) => {
    if (partition.listingId === KETTLE) await stuck.promise;
    return range(partition, bounds);
  };

  await logged(80);
  await world.show(neighbour, 7000);
  const matching = world.run(["matcher"]);
  await expect.poll(() => world.run(["notifier"]).then(told)).toEqual([70]);
  stuck.resolve();
  await matching;
  await world.pass(MINUTE, ["matcher", "notifier"]);
  expect(told()).toHaveLength(101);
});

test("a few endpoints that hang hold up nobody else in a large crossing", async () => {
  const { world, clock, matched } = await crowded();
  await matched(80);
  const hanging = Promise.withResolvers<void>();
  let calls = 0;
  world.provider = async () => {
    if (++calls % 100 === 1) await hanging.promise;
    return { outcome: "accepted" };
  };
  const { workers } = world.start("notifier");
  const stepped = async () => {
    clock.time += 100;
    await Promise.all(workers.map((worker) => worker.step()));
    return world.accepted.length;
  };
  await expect.poll(stepped).toBe(SIZE - SIZE / 100);
  hanging.resolve();
  await Promise.all(workers.map((worker) => worker.settled()));
  expect(new Set(messagesTo(world)).size).toBe(SIZE);
});

test("one user whose stored settings cannot be read costs nobody else their alert", async () => {
  const { context, world, matched } = await crowded(100);
  const { users } = context.storage.tables;
  const broken = world.userIds.at(-1);
  const getMany = users.getMany;
  users.getMany = async (keys) => {
    if (keys.some(({ id }) => id === broken)) throw new SyntaxError("Unexpected end of JSON input");
    return getMany(keys);
  };
  await matched(80);
  await world.pass(MINUTE, ["notifier"]);
  expect(new Set(messagesTo(world)).size).toBe(99);
  expect(messagesTo(world)).toHaveLength(99);
  expect((await listDeadLetters(context)).map(({ item }) => item.item.alerts)).toMatchObject([[{ userId: broken }]]);
});

test("a long fan-out has the price checked again", async () => {
  const { clock, world, matched } = await crowded();
  await matched(80);
  clock.time += MINUTE;
  await world.run(["notifier"]);
  expect((await world.latest(KETTLE)).requestedAt).toBeDefined();
});
