import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { shareWork } from "../../src/runtime/cluster/share-work.ts";
import { ownRedis } from "../support/own-servers.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";

/** `finishing` holds up the end of each run. */
function share(context, finishing = async () => {}, name = "work") {
  const stop = new AbortController();
  const leases = new Set();
  const started = [];
  const ended = shareWork(context, {
    name,
    shardCount: 6,
    signal: stop.signal,
    async run(lease) {
      leases.add(lease);
      started.push(lease.shard);
      await once(lease.signal, "abort");
      await finishing();
      leases.delete(lease);
    },
  });
  const leave = () => {
    stop.abort();
    return ended;
  };
  onTestFinished(leave);
  return { leases, started, leave, shards: () => [...leases].map(({ shard }) => shard) };
}

async function beats({ storage }) {
  const total = async () =>
    (await storage.tables.heartbeats.scan(null, 9)).rows.reduce((sum, row) => sum + row.revision, 0);
  const before = await total();
  await expect.poll(total).toBeGreaterThan(before + 3);
}

test("a shard changes hands only when its run has ended, and a clean stop leaves nothing to wait for", async () => {
  const context = await testContext();
  const { promise: finished, resolve: finish } = Promise.withResolvers();
  const first = share(context, () => finished);
  await expect.poll(first.shards).toHaveLength(6);
  const second = share(await anotherProcess(context));
  await expect.poll(() => [...first.leases].filter(({ signal }) => signal.aborted)).toHaveLength(3);
  await beats(context);
  expect(second.started).toEqual([]);
  finish();
  await expect.poll(second.shards).toHaveLength(3);
  expect([...first.shards(), ...second.shards()].sort()).toEqual([0, 1, 2, 3, 4, 5]);

  await first.leave();
  expect((await context.storage.tables.heartbeats.scan(null, 9)).rows).toHaveLength(1);
  await expect.poll(second.shards).toHaveLength(6);
});

test("a process has one heartbeat, and hands over the work that it leaves while it keeps the rest", async () => {
  const context = await testContext();
  const [leaving, staying] = [share(context), share(context, undefined, "other")];
  await expect.poll(() => [leaving, staying].map(({ leases }) => leases.size)).toEqual([6, 6]);
  expect((await context.storage.tables.heartbeats.scan(null, 9)).rows).toHaveLength(1);
  await leaving.leave();
  const next = share(await anotherProcess(context));
  await expect.poll(next.shards).toHaveLength(6);
  await beats(context);
  expect(staying.started).toHaveLength(6);
  expect([...staying.leases].filter((lease) => lease.isHeld())).toHaveLength(6);
});

test("losing Redis moves no lease", async () => {
  const { redis, servers } = await ownRedis();
  const context = await testContext({ servers });
  const holders = [share(context), share(await anotherProcess(context))];
  await expect.poll(() => holders.map(({ leases }) => leases.size)).toEqual([3, 3]);
  const before = await context.storage.tables.assignments.get({ work: "work" });
  await redis.kill();
  await beats(context);
  await redis.start();
  await beats(context);
  expect(await context.storage.tables.assignments.get({ work: "work" })).toEqual(before);
});

test("a paused or killed process loses its shards, and knows it the moment that it wakes", async () => {
  const context = await testContext();
  const { redisUrl, cqlUrl } = context.settings.cluster;
  const env = { LOWTIDE_REDIS_URL: redisUrl, LOWTIDE_CQL_URL: cqlUrl };
  const other = fork(new URL("lease-holder.ts", import.meta.url), { env, execArgv: [] });
  onTestFinished(() => void other.kill("SIGKILL"));
  await once(other, "message");
  const held = async () => {
    other.send("which");
    return (await once(other, "message"))[0];
  };
  await expect.poll(held).toHaveLength(6);
  const mine = share(context);
  await expect.poll(mine.shards).toHaveLength(3);

  other.kill("SIGSTOP");
  await expect.poll(mine.shards).toHaveLength(6);
  const firstAnswer = held();
  other.kill("SIGCONT");
  expect(await firstAnswer).toEqual([]);
  await expect.poll(held).toHaveLength(3);

  other.kill("SIGKILL");
  await expect.poll(mine.shards).toHaveLength(6);
});
