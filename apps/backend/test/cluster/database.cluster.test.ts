import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { Session } from "../../src/storage/cql/session.ts";
import { openCluster } from "../../src/storage/open-cluster.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { TABLES } from "../../src/storage/tables.ts";
import { count, latestRecord, unfinishedEntries } from "../storage/samples.ts";
import { serversUnderTest } from "../support/fresh-storage.ts";
import { ownServers } from "../support/own-servers.ts";
import { testContext } from "../support/test-context.ts";
import { connect, interceptedTable } from "./intercepted-table.ts";

test("writes are grouped by the same token that the server gives their partition", async () => {
  const { storage, settings } = await testContext();
  const { address, client } = connect(settings.cluster.cqlUrl);
  await storage.tables.history.put([{ listingId: "shop.example:ü", series: "new", year: 2026, at: 1, stamp: 1 }]);
  const { rows } = await client.execute(`SELECT TOKEN(listing_id, series, year) FROM ${address.keyspace}.history`);
  const getReplicas = (_keyspace, key) => [{ address: client.metadata.newToken(key).toString() }];
  const holders = new Session({ getReplicas }, address).holdersOf(["shop.example:ü", "new", 2026]);
  expect(holders).toBe(String(rows[0].get(0)));
});

test("processes that start together create one install, and data from a newer Lowtide is refused", async () => {
  const url = new URL(serversUnderTest.cqlUrl);
  const keyspace = `lowtide_new_${randomBytes(4).toString("hex")}`;
  url.pathname = keyspace;
  const open = (more = "") => openCluster({ ...serversUnderTest, cqlUrl: url.href + more });
  const { client } = connect(url.href);
  onTestFinished(async () => void (await client.execute(`DROP KEYSPACE ${keyspace}`, [], { readTimeout: 60_000 })));
  const opened = await Promise.all(count(3, () => open()));
  await opened[0].latest.commit([{ record: latestRecord("a:1"), events: [] }]);
  for (const storage of opened) {
    expect([storage.shardCount, await storage.latest.losses()]).toEqual([16, 0]);
    expect(await storage.latest.get(["a:1"])).toMatchObject([{ sequence: 1 }]);
    await storage.close();
  }
  await expect(open("&shards=8")).rejects.toThrow(/asks for 8 shards, but .* was created with 16/);
  await client.execute(`UPDATE ${keyspace}.install SET body = '{"version":99}' WHERE name = 'lowtide' IF EXISTS`);
  await expect(open()).rejects.toThrow(/written by a newer Lowtide/);
});

test("reads go on through the empty pages that ScyllaDB sends", async () => {
  const table = await interceptedTable(TABLES.deadLetters, async (send, query, options) => {
    if (!query.startsWith("SELECT")) return send();
    if (!options.pageState) return { rows: [], pageState: "empty" };
    if (options.pageState === "empty") options.pageState = undefined;
    return send();
  });
  const rows = count(3, (index) => ({ origin: "log", id: String(index) }));
  await table.put(rows);
  expect(await table.range({ origin: "log" }, { limit: 3 })).toEqual(rows);
  expect(await table.getMany(rows)).toEqual(rows);
  expect(await table.get(rows[1])).toEqual(rows[1]);
});

test("with TLS and passwords, wrong ones are refused, and the database keeps what it acknowledged through a kill", async () => {
  const { database, servers } = await ownServers({ secure: true });
  const { storage, settings } = await testContext({ servers });
  for (const [name, refusal] of [
    ["redisUrl", /WRONGPASS/],
    ["cqlUrl", /password are incorrect/],
  ]) {
    const [wrongPassword, unknownIssuer] = [new URL(settings.cluster[name]), new URL(settings.cluster[name])];
    wrongPassword.password = "guess";
    unknownIssuer.searchParams.delete("ca");
    await expect(openCluster({ ...settings.cluster, [name]: wrongPassword.href })).rejects.toThrow(refusal);
    await expect(openCluster({ ...settings.cluster, [name]: unknownIssuer.href })).rejects.toThrow(/self-signed/);
  }

  const { listings } = storage.tables;
  const listing = await listings.swap({ id: "a:1", revision: 0 });
  await storage.queues.watchOutbox.add([{ shard: 0, dueAt: 1, item: "kept" }]);
  await database.kill();
  for (const { reason } of await Promise.allSettled([listings.get(listing), listings.swap(listing)])) {
    expect(reason).toBeInstanceOf(StorageUnavailableError);
    expect(reason.message).toContain(`The database at ${new URL(database.url).host} is unavailable`);
  }
  await database.start();
  await expect.poll(() => listings.get(listing)).toEqual(listing);
  expect(await unfinishedEntries(storage.queues.watchOutbox)).toMatchObject([{ item: "kept" }]);
  expect(await listings.swap(listing)).toMatchObject({ revision: 2 });
});
