import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { DAY, HOUR } from "@lowtide/shared";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { recordAnswer } from "../../src/notify/attempt.ts";
import { backUpCluster } from "../../src/runtime/cluster/back-up.ts";
import { restoreCluster } from "../../src/runtime/cluster/restore.ts";
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { tableNames } from "../../src/storage/cql/cql-schema.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { openSqlite } from "../../src/storage/embedded-file.ts";
import { createWatch, deleteWatch } from "../../src/watches/manage-watches.ts";
import { virtualClock, World } from "../pipeline/support/world.ts";
import { emptyFolder } from "../support/empty-folder.ts";
import { withRedisKeys } from "../support/keyspace-pool.ts";
import { ownRedis } from "../support/own-servers.ts";
import { lowtide } from "../support/run-command.ts";
import { BIN, serveProcess } from "../support/serve-process.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";
import { callerOf, testServer } from "../support/test-server.ts";

const NAMES = ["told", "queued", "claimed", "logged", "dropsMeanwhile", "deletedMeanwhile"] as const;
const LISTING = Object.fromEntries(NAMES.map((name) => [name, `shop.example:${name}`]));

/** A backup of a cluster with work at every stage, which goes on working while its tables are read. */
async function busyBackup() {
  const clock = virtualClock();
  const context = await testContext({ now: clock.now });
  const world = new World(context, clock);
  await world.addUser("ada");
  const watches = {};
  for (const listingId of Object.values(LISTING)) {
    await world.addListing(listingId);
    await world.show(listingId, 10_000);
    watches[listingId] = await createWatch(context, "ada", { listingId, kind: "under", targetMinor: 9000 });
  }
  await world.show(LISTING.told, 8000);
  await world.pass(HOUR / 30, ["matcher", "relay", "notifier"]);
  await world.show(LISTING.queued, 8100);
  await world.run(["matcher"]);
  await world.show(LISTING.claimed, 8200);
  world.stopsAt = (_stage, write) => write === "alerts.put";
  await world.step("matcher");
  world.stopsAt = () => false;
  const { position, claim } = await context.storage.tables.seriesStates.get({
    listingId: LISTING.claimed,
    series: "new",
  });
  expect(claim).toBeDefined();
  // As if it had entered the log just after the backup read that.
  for (let partition = 0; partition < context.storage.shardCount; partition += 1) {
    await context.storage.log.trim(partition, position);
  }
  await world.show(LISTING.logged, 8300);

  const takenAt = clock.time;
  async function* snapshot() {
    let hasGoneOn = false;
    for await (const page of context.storage.snapshot()) {
      yield page;
      if (hasGoneOn) continue;
      hasGoneOn = true;
      await world.show(LISTING.dropsMeanwhile, 8400);
      await deleteWatch(context, { userId: "ada", id: watches[LISTING.deletedMeanwhile].id });
      await world.pass(HOUR / 30, ["matcher", "relay", "notifier"]);
    }
  }
  const file = join(emptyFolder(), "backup.db");
  await backUpCluster({ ...context, storage: { ...context.storage, snapshot } }, file, () => {});
  expect(world.accepted.length).toBeGreaterThan(3);
  return { context, file, takenAt, before: world };
}

async function expectCarriesOn(context, { before, takenAt }) {
  const world = Object.assign(new World(context, before.clock), { shop: before.shop, userIds: ["ada"] });
  const told = () => world.accepted.flatMap(({ alerts }) => alerts.map(({ priceMinor }) => priceMinor)).sort();
  await world.pass(HOUR / 30, ["matcher", "relay", "notifier"]);
  expect(told()).toEqual([8100, 8200, 8300]);
  expect(await world.latest(LISTING.dropsMeanwhile)).toMatchObject({ staleAt: takenAt, nextCheckAt: takenAt });
  expect((await world.latest(LISTING.deletedMeanwhile)).demand.new).toMatchObject({ armed: 1 });

  await world.show(LISTING.deletedMeanwhile, 8500);
  await world.pass(HOUR / 30);
  expect(told()).toEqual([8100, 8200, 8300, 8400, 8500]);
  expect(await world.history(LISTING.dropsMeanwhile)).toEqual([10_000, "unchecked", 8400]);
  expect(await world.history(LISTING.logged)).toEqual([10_000, 8300]);
  world.clock.time += 7 * DAY;
  await world.show(LISTING.told, 8000);
  await world.pass(HOUR / 30);
  expect(await world.history(LISTING.told)).toEqual([10_000, 8000, "unchecked", 8000]);
  expect(told()).toHaveLength(5);
}

async function storedNames({ settings }) {
  const address = readCqlAddress(settings.cluster.cqlUrl);
  const driver = openDriver(address);
  const tables = await tableNames(new Session(driver, address)).finally(() => driver.close());
  const keys = await withRedisKeys(settings.cluster, async (_client, key) => key.slice(address.keyspace.length));
  return { tables: [...tables].sort(), partitionKeys: keys.filter((key) => key.includes("{")).sort() };
}

test("a backup restored in its own cluster sends what was owed and nothing else, and the old tables go", async () => {
  const made = await busyBackup();
  const { context } = made;
  await restoreCluster(context, made.file, () => {});
  const { tables, partitionKeys } = await storedNames(context);
  expect(tables.filter((name) => !name.startsWith("r1_"))).toEqual(["install"]);
  expect(partitionKeys.filter((key) => !key.startsWith(":r1_{"))).toEqual([]);
  // A notifier whose send outlasted the old tables must end, or its process would never start again.
  const lateAnswer = () => context.storage.tables.alerts.put([{ userId: "ada", position: 1, id: "late", stamp: 1 }]);
  await expect(recordAnswer(context, lateAnswer)).rejects.toThrow();
  await expectCarriesOn(await anotherProcess(context), made);
});

test("a cluster's backup restores on SQLite too", async () => {
  const made = await busyBackup();
  const dataDir = emptyFolder();
  await lowtide({ LOWTIDE_DATA_DIR: dataDir, LOWTIDE_REDIS_URL: "", LOWTIDE_CQL_URL: "" }, "restore", made.file);
  const settings = { ...made.context.settings, dataDir, cluster: undefined };
  await expectCarriesOn(await anotherProcess({ ...made.context, settings }), made);

  // On a machine whose clock is behind, new events must still come after those that were applied.
  const { log, tables, close } = openSqlite({ path: made.file, now: () => 0 });
  onTestFinished(close);
  const { position } = await tables.seriesStates.get({ listingId: LISTING.logged, series: "new" });
  await log.append([{ listingId: LISTING.logged }]);
  expect(await log.read(0, position, 9)).toHaveLength(1);
});

test("a bad or interrupted restore changes nothing, and a process that slept through a good one follows it", async () => {
  const server = await testServer({ roles: ["api"] });
  const { user, token } = await server.addUser();
  await server.stop();
  const { environment } = server;
  const context = await anotherProcess(server.context);
  const folder = emptyFolder();
  const [good, bad] = [join(folder, "good.db"), join(folder, "bad.db")];
  expect(await lowtide(environment, "backup", good)).toMatchObject({ status: 0 });
  await lowtide(environment, "user", "add", "later@example.org");
  const before = await storedNames(context);

  writeFileSync(bad, "Not a backup.");
  expect((await lowtide(environment, "restore", bad)).errors).toMatch(/^Nothing was changed.*not a database/);
  const kept = () => readdirSync(environment.LOWTIDE_DATA_DIR).filter((name) => /before-.*Z$/.test(name));
  const atTheLastMoment = () => expect(kept(), "Interrupted.").toEqual([]);
  await expect(restoreCluster(context, good, atTheLastMoment)).rejects.toThrow("Interrupted.");
  expect(await storedNames(context)).toEqual(before);
  expect(readdirSync(environment.LOWTIDE_DATA_DIR)).toEqual([]);
  expect((await lowtide(environment, "user", "list")).output).toContain("later@example.org");

  const sleeper = await serveProcess(environment);
  onTestFinished(() => sleeper.kill());
  sleeper.signal("SIGSTOP");
  expect(await lowtide(environment, "restore", good)).toMatchObject({ status: 0 });
  sleeper.signal("SIGCONT");
  expect((await lowtide(environment, "user", "list")).output).toBe(`${user.email}\tuser`);
  const { rest } = callerOf(sleeper.url, { authorization: `Bearer ${token}` });
  await expect.poll(async () => (await rest("GET", "/me")).status).toBe(200);
});

test("a restore frees a Redis that a killed one has filled, and clears up after Ctrl-C, which may come twice", async () => {
  const { servers } = await ownRedis();
  const context = await testContext({ servers });
  const { cluster, dataDir } = context.settings;
  const [folder, before] = [emptyFolder(), await storedNames(context)];
  const file = join(folder, "lowtide.db");
  await lowtide(
    { LOWTIDE_DATA_DIR: folder, LOWTIDE_REDIS_URL: "", LOWTIDE_CQL_URL: "" },
    "user",
    "add",
    "a@example.org",
  );

  const killed = await context.storage.beginReplacement();
  const event = { listingId: "a:1", filler: "x".repeat(1_000_000) };
  for (let step = 0; step < 20; step += 1) await killed.storage.log.append([event]);
  const redis = new Redis(cluster.redisUrl);
  await redis.config("SET", "maxmemory", "15mb").finally(() => redis.disconnect());
  await expect(context.storage.log.append([event])).rejects.toThrow(/OOM/);

  const env = { ...process.env, LOWTIDE_REDIS_URL: cluster.redisUrl, LOWTIDE_CQL_URL: cluster.cqlUrl };
  const restore = promisify(execFile)(process.execPath, [BIN, "restore", file], {
    env: { ...env, LOWTIDE_DATA_DIR: dataDir },
  });
  const errors = restore.catch(({ stderr }) => stderr);
  await expect.poll(() => readdirSync(dataDir)).toHaveLength(1);
  restore.child.kill("SIGINT");
  await expect.poll(() => context.storage.log.append([event])).toBeUndefined();
  restore.child.kill("SIGINT");
  expect(await errors).toMatch(/^Nothing was changed.*interrupted/m);
  await expect(killed.takeOver()).rejects.toThrow(/Another restore/);
  expect((await storedNames(context)).tables).toEqual(before.tables);
  expect(readdirSync(dataDir)).toEqual([]);
});

test("an empty keyspace is not backed up", async () => {
  const { settings } = await testContext();
  const environment = { LOWTIDE_REDIS_URL: settings.cluster.redisUrl, LOWTIDE_CQL_URL: settings.cluster.cqlUrl };
  const folder = emptyFolder();
  expect((await lowtide(environment, "backup", join(folder, "backup.db"))).errors).toContain("the keyspace is empty");
  expect(readdirSync(folder)).toEqual([]);
});

test("a backup does not create a keyspace that was mistyped", async () => {
  const { cluster } = (await testContext()).settings;
  const url = new URL(cluster.cqlUrl);
  url.pathname += "_mistyped";
  const environment = { LOWTIDE_REDIS_URL: cluster.redisUrl, LOWTIDE_CQL_URL: url.href };
  const { errors } = await lowtide(environment, "backup", join(emptyFolder(), "backup.db"));
  expect(errors).toContain("Check LOWTIDE_CQL_URL");
  expect((await storedNames({ settings: { cluster: { ...cluster, cqlUrl: url.href } } })).tables).toEqual([]);
});
