import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { DAY, HOUR } from "@lowtide/shared";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { advanceSweep, listSweeps, startSweep } from "../../src/health/sweeps.ts";
import { moveToCluster } from "../../src/runtime/cluster/move-to-cluster.ts";
import { keepDeadLetter, listDeadLetters, retryDeadLetter } from "../../src/runtime/dead-letters.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { scanPages } from "../../src/storage/access.ts";
import { openStorage } from "../../src/storage/open-storage.ts";
import { shardOf } from "../../src/storage/shard.ts";
import { TABLES } from "../../src/storage/tables.ts";
import { createWatch } from "../../src/watches/manage-watches.ts";
import { virtualClock, World } from "../pipeline/support/world.ts";
import { count, unfinishedEntries, wholeLog } from "../storage/samples.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { ownRedis } from "../support/own-servers.ts";
import { BIN } from "../support/serve-process.ts";
import { anotherProcess } from "../support/test-context.ts";

const USERS = ["ada", "bo", "cy", "di", "eli"];
const [TOLD, QUEUED, LOGGED, LATER] = ["told", "queued", "logged", "later"].map((key) => `shop.example:${key}`);

/** An embedded install, stopped with work at every stage, and an empty cluster. */
async function installs(servers?) {
  const { environment, release } = await freshStorage(servers);
  onTestFinished(release);
  const clock = virtualClock();
  const base = { settings: parseSettings(environment), now: clock.now, logger: pino({ level: "silent" }) };
  const embedded = await anotherProcess({ ...base, settings: { ...base.settings, cluster: undefined } });
  const world = new World(embedded, clock);
  for (const user of USERS) await world.addUser(user);
  for (const listingId of [TOLD, QUEUED, LOGGED, LATER]) {
    await world.addListing(listingId);
    await world.show(listingId, 10_000);
    for (const user of USERS) await createWatch(embedded, user, { listingId, kind: "under", targetMinor: 9000 });
  }
  // The log keeps what has been applied, as after a crash before a trim.
  embedded.storage.log.trim = async () => {};
  for (const price of [8000, 10_000]) {
    await world.show(TOLD, price);
    await world.pass(HOUR / 30, ["matcher", "notifier"]);
  }
  await world.show(QUEUED, 8100);
  await world.run(["matcher"]);
  await world.show(LOGGED, 8200);
  expect(world.accepted).toHaveLength(USERS.length);
  return { environment, base, embedded, world, move: (report = () => {}) => moveToCluster(base, report) };
}

async function contents({ tables, latest }) {
  const rowsOf = async (table) =>
    (await Array.fromAsync(scanPages(table))).flat().map(({ sequence: _sequence, ...row }) => row);
  const names = Object.keys(TABLES).filter((name) => name !== "progress");
  const all = [["latest", latest], ...names.map((name) => [name, tables[name]])];
  return Object.fromEntries(await Promise.all(all.map(async ([name, table]) => [name, new Set(await rowsOf(table))])));
}

/** The cluster has all that the install had, sends what was owed and nothing else, and goes on working. */
async function expectCarriesOn({ base, embedded, world: before }) {
  const cluster = await anotherProcess(base);
  const { storage } = cluster;
  expect(await contents(storage)).toEqual(await contents(embedded.storage));
  // An entry's generation counts the times that its own Redis was lost, and is no part of what was moved.
  const inOrder = async (from) =>
    (await wholeLog(from)).map(({ position, event }) => [position, event]).sort(([one], [other]) => one - other);
  expect(await inOrder(storage)).toEqual(await inOrder(embedded.storage));
  const intents = await unfinishedEntries(storage.queues.watchOutbox);
  expect(new Set(intents.map(({ item }) => item.watchId)).size).toBe(4 * USERS.length);
  for (const { shard, item } of intents) expect(shard).toBe(shardOf(item.userId, storage.shardCount));
  expect(await storage.schedule.dueSites(base.now() + DAY, 9)).toMatchObject([{ site: "shop.example", count: 4 }]);

  const world = Object.assign(new World(cluster, before.clock), { shop: before.shop, userIds: USERS });
  await world.pass(HOUR / 30);
  await world.show(LATER, 8300);
  await world.pass(HOUR / 30);
  const told = world.accepted.flatMap(({ alerts }) => alerts.map(({ priceMinor }) => priceMinor));
  expect(told.sort()).toEqual([8100, 8200, 8300].flatMap((price) => USERS.map(() => price)));
}

test("the command moves an install whole, fires nothing again, and does nothing a second time", async () => {
  const made = await installs();
  const run = () => promisify(execFile)(process.execPath, [BIN, "migrate"], { env: made.environment });
  const { stdout, stderr } = await run();
  expect(stderr).toMatch(/100% \| (\d+) of \1 records/);
  expect(stdout).toMatch(/^Copied \d+ records/);
  await expectCarriesOn(made);
  expect((await run()).stdout).toMatch(/^This install is already in the cluster/);
});

test("an interrupted move is not served, and goes on where it stopped, even if Redis was wiped meanwhile", async () => {
  const { redis, servers } = await ownRedis();
  const made = await installs(servers);
  const letters = count(2500, (index) => ({ origin: "log", id: `n${index}`, at: 1, error: "", item: null }));
  await made.embedded.storage.tables.deadLetters.put(letters);
  for (const stopAt of ["watches", "dead letters", "alert outbox", "listing log"]) {
    const stop = ({ part }) => {
      if (part === stopAt) throw new Error("Interrupted.");
    };
    await expect(made.move(stop)).rejects.toThrow("Interrupted.");
    await expect(openStorage(made.base.settings, { serving: true })).rejects.toThrow(/move .* is not finished/);
  }
  await redis.restart("wiped");
  expect(await made.move()).toMatchObject({ outcome: "moved" });
  const { queues } = (await anotherProcess(made.base)).storage;
  expect(await unfinishedEntries(queues.watchOutbox)).toHaveLength(4 * USERS.length);
  await expectCarriesOn(made);
});

test("a sweep that was under way, and a dead letter, are taken up in the cluster's own terms", async () => {
  const { base, embedded, move } = await installs();
  const { listings, sweeps } = embedded.storage.tables;
  const sweep = await startSweep(embedded, { type: "recheck", sites: ["shop.example"] });
  await sweeps.swap({ ...sweep, cursor: (await listings.scan(null, 1)).cursor });
  const alerts = USERS.map((userId) => ({ userId, position: 1, id: "dead" }));
  const entry = { shard: 0, item: { type: "alerts", alerts, looks: 0 } };
  await keepDeadLetter(embedded, { origin: "waveOutbox", item: entry, error: "Failed." });
  await move();

  const cluster = await anotherProcess(base);
  const [moved] = await listSweeps(cluster);
  expect(moved.cursor).toBeNull();
  expect(await advanceSweep(cluster, moved)).toMatchObject({ done: true });
  await retryDeadLetter(cluster, (await listDeadLetters(cluster))[0].id);
  const { queues, shardCount } = cluster.storage;
  const retried = await unfinishedEntries(queues.waveOutbox);
  const shards = retried.flatMap(({ shard, item }) => item.alerts.map(({ userId }) => [userId, shard]));
  expect(shards.sort()).toEqual(USERS.map((userId) => [userId, shardOf(userId, shardCount)]));
});

test("a move is refused while the install is served, once it has changed, and into other data", async () => {
  const { base, embedded, move } = await installs();
  const server = await openStorage(embedded.settings, { serving: true });
  await expect(move()).rejects.toThrow(/already serving/);
  await server.close();
  const elsewhere = { ...base, settings: { ...base.settings, dataDir: `${base.settings.dataDir}/typo` } };
  await expect(moveToCluster(elsewhere, () => {})).rejects.toThrow(/There is no .*typo/);

  const { users } = (await anotherProcess(base)).storage.tables;
  const stranger = await users.swap({ id: "stranger", revision: 0 });
  await expect(move()).rejects.toThrow(/already holds data, in its users table/);
  await users.remove(stranger);

  await expect(move(() => expect.fail("Interrupted."))).rejects.toThrow("Interrupted.");
  await embedded.storage.tables.users.swap({ id: "newcomer", revision: 0 });
  await expect(move()).rejects.toThrow(/before it changed/);
});
