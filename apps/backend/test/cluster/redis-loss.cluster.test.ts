import { DAY, HOUR } from "@lowtide/shared";
import { expect, test } from "vitest";
import { rebuilders } from "../../src/runtime/cluster/rebuild.ts";
import { scanPages } from "../../src/storage/access.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { clockedStorage, count, latestRecord, priceEvent, wholeLog } from "../storage/samples.ts";
import { ownRedis } from "../support/own-servers.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";

const ID = "shop.example:1";

const change = (price, sequence) => ({
  record: { ...latestRecord(ID, price), sequence },
  events: [priceEvent(ID, price)],
  dueAt: 1,
});
const isBack = ({ latest }) => expect.poll(() => latest.losses()).toBeTypeOf("number");

test.for(["kept", "wiped", "restored", "flushed"])("Redis's data counts as lost when it was %s", async (way) => {
  const { redis, servers } = await ownRedis();
  const { context, storage, clock } = await clockedStorage({ servers });
  const other = (await anotherProcess(context)).storage;
  await storage.latest.commit([change(100, 0)]);
  const snapshot = await redis.snapshot();
  clock.time += HOUR;
  await storage.latest.commit([change(80, 1)]);
  const applied = (await wholeLog(storage)).at(-1).position;

  if (way === "flushed") await redis.nodes[0].command("flushall");
  else await redis.restart(way === "restored" ? snapshot : way);
  // A process whose clock is behind is the first to write.
  clock.time -= DAY;
  await expect.poll(() => other.latest.commit([change(1, 1), change(2, 2)])).toEqual([false, false]);
  await Promise.all([isBack(storage), isBack(other)]);
  expect(await storage.latest.losses()).toBe(storage.log.partitionCount);
  expect(await storage.latest.get([ID])).toEqual([undefined]);
  expect(await storage.schedule.dueSites(clock.time, 9)).toEqual([]);
  expect(await wholeLog(storage)).toEqual([]);
  expect(await redis.nodes[0].command("keys", "*}:0:*")).toBe("\n");

  expect(await other.latest.commit([change(70, 0), change(60, 1)])).toEqual([true, false]);
  const [entry] = await wholeLog(storage);
  expect(entry.position).toBeGreaterThan(applied);
  const [{ sequence }] = await storage.latest.get([ID]);
  expect(await storage.latest.commit([change(50, sequence)])).toEqual([true]);
});

test("a Redis Cluster loses only the partitions of the node that restarted", async () => {
  const { redis, servers } = await ownRedis({ nodeCount: 3 });
  const { storage } = await testContext({ servers });
  const ids = count(100, (index) => `shop.example:${index}`);
  await storage.latest.commit(ids.map((id) => ({ record: latestRecord(id), events: [] })));
  const [node] = redis.nodes;
  const snapshot = await node.snapshot();
  await node.kill();
  await expect(storage.latest.get(ids)).rejects.toThrow(StorageUnavailableError);
  await node.start(snapshot);
  await isBack(storage);
  const kept = (await storage.latest.get(ids)).filter(Boolean).length;
  expect(kept).toBeGreaterThan(0);
  expect(kept).toBeLessThan(ids.length);
});

test("while Redis is away each call says so, limits still hold, and signals come back with it", async () => {
  const { redis, servers } = await ownRedis();
  const context = await testContext({ servers });
  const { storage } = context;
  const other = (await anotherProcess(context)).storage;
  const heard = new Set();
  storage.signals.listen("news", (text) => heard.add(text));
  const reaches = (text) => () => {
    other.signals.send("news", text);
    return heard.has(text);
  };
  await expect.poll(reaches("before")).toBe(true);

  await redis.kill();
  const calls = [storage.latest.get([ID]), storage.log.append([priceEvent(ID, 1)]), storage.volatile.get("k")];
  for (const { reason } of await Promise.allSettled([...calls, anotherProcess(context)])) {
    expect(reason).toBeInstanceOf(StorageUnavailableError);
    expect(reason.message).toContain(`Redis at ${new URL(redis.url).host} is unavailable`);
  }
  const limiter = storage.rateLimiter({ name: "n", points: 1, seconds: 60 });
  await limiter.consume("a");
  await expect(limiter.consume("a")).rejects.toMatchObject({ remainingPoints: 0 });
  await storage.queues.watchOutbox.add([{ shard: 0, dueAt: 1, item: "needs no Redis" }]);

  await redis.start();
  await expect.poll(reaches("after")).toBe(true);
});

test("a Redis that is full or may evict is refused", async () => {
  const { redis, servers } = await ownRedis();
  const context = await testContext({ servers });
  await redis.nodes[0].command("config", "set", "maxmemory", "1");
  await expect(context.storage.latest.commit([change(1, 0)])).rejects.toThrow(/is unavailable: OOM/);
  expect(await context.storage.latest.get([ID])).toEqual([undefined]);
  await redis.nodes[0].command("config", "set", "maxmemory", "0", "maxmemory-policy", "allkeys-lru");
  await expect(anotherProcess(context)).rejects.toThrow(/maxmemory-policy allkeys-lru.*Set it to noeviction/);
});

test("the rebuild schedules every listing again, watched ones first, through an interruption and a second loss", async () => {
  const { redis, servers } = await ownRedis();
  const { context, storage, clock } = await clockedStorage({ servers });
  const ids = count(1200, (index) => `shop.example:${index}`);
  const state = (listingId, watches) => ({
    listingId,
    series: "new",
    priceMinor: 80,
    gap: null,
    changedAt: 5,
    watches,
  });
  await Promise.all([
    ...ids.map((id) => storage.tables.listings.swap({ id, currency: "EUR", revision: 0 })),
    ...[state(ids[0], 1), state(ids[1], 0)].map((row) => storage.tables.seriesStates.swap({ ...row, revision: 0 })),
  ]);
  const stepEach = (rebuilder) => Promise.all(count(storage.shardCount, (part) => rebuilder(part).step()));
  const stored = async () => (await Array.fromAsync(scanPages(storage.latest))).flat().length;
  const lose = async () => {
    await redis.restart("wiped");
    await isBack(storage);
  };

  await lose();
  await stepEach(rebuilders(context));
  await lose();
  await stepEach(rebuilders(context));
  expect(await stored()).toBeLessThan(ids.length);
  await stepEach(rebuilders(await anotherProcess(context)));
  expect(await stored()).toBe(ids.length);
  expect(await stepEach(rebuilders(context))).not.toContain(0);

  const [watched, unwatched] = await storage.latest.get(ids.slice(0, 2));
  expect(watched).toMatchObject({ rebuilt: true, series: { new: { priceMinor: 80 } }, nextCheckAt: clock.time });
  expect(unwatched.nextCheckAt).toBeGreaterThan(clock.time);
  expect(await storage.schedule.dueSites(clock.time + DAY, 9999)).toEqual([
    { site: "shop.example", count: ids.length, urgent: 0 },
  ]);
});
