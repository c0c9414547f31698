// What should end does: rows, outbox entries and keys in Redis.
import { DAY, MINUTE } from "@lowtide/shared";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { scanPages } from "../../src/storage/access.ts";
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { databasePath } from "../../src/storage/embedded-file.ts";
import { TABLES } from "../../src/storage/tables.ts";
import { userWithBelongings } from "../api/belongings.ts";
import { withRedisKeys } from "../support/keyspace-pool.ts";
import { shopServer } from "../support/shop-server.ts";
import { tokenOf } from "../support/test-server.ts";

const ENDING = ["credentials", "invitations", "notices", "feedEntries", "healthCounts", "watches"];

/** Rows that the storage will never free by itself, whatever reads show. */
async function rowsThatStay({ settings }, name) {
  const table = TABLES[name].name;
  if (!settings.cluster) {
    const database = new Sqlite(databasePath(settings.dataDir), { readonly: true });
    const count = database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
    database.close();
    return count;
  }
  const address = readCqlAddress(settings.cluster.cqlUrl);
  const driver = openDriver(address);
  const query = `SELECT TTL(body) FROM ${address.keyspace}."${table}"`;
  const lives = await new Session(driver, address).all({ query, params: [] }).finally(() => driver.close());
  return lives.filter(([seconds]) => seconds === null).length;
}

test("outboxes empty, and sign-ins, links, notices, counts and deleted watches leave the storage", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  let ahead = 0;
  const server = await shopServer({ now: () => Date.now() + ahead });
  const { storage, settings } = server.context;
  const rowsOf = async (name) => (await Array.fromAsync(scanPages(storage.tables[name]))).flat();
  const { trpc, owned } = await userWithBelongings(server);
  await trpc.watches.delete.mutate({ id: owned.watchId });
  const admin = server.browser().trpc;
  await admin.auth.setUp.mutate({
    token: tokenOf(server.setupLink),
    email: "a@example.org",
    password: "a long password",
  });
  await admin.invitations.create.mutate({ role: "user" });
  // Health counts are stored once a minute.
  ahead = MINUTE;
  for (const name of ENDING) await expect.poll(() => rowsOf(name), { message: name }).not.toEqual([]);
  const { length: tokens } = (await rowsOf("credentials")).filter(({ kind }) => kind === "api");
  expect((await rowsOf("credentials")).length).toBeGreaterThan(tokens);

  const waiting = async () => [
    await storage.log.length(),
    ...(await Promise.all(Object.values(storage.queues).map((queue) => Array.fromAsync(queue.unfinished())))).flat(2),
  ];
  await expect.poll(waiting).toEqual([0]);
  expect(await rowsOf("watchIndex")).toEqual([]);

  if (settings.cluster) {
    // A partition's keys hold its listings. Every other key must end.
    const keys = await withRedisKeys(settings.cluster, async (client, key) => ({ key, life: await client.pttl(key) }));
    expect(keys.some(({ life }) => life > 0)).toBe(true);
    expect(keys.filter(({ key, life }) => life === -1 && !/^\w+:\{\d+\}/.test(key))).toEqual([]);
  } else {
    server.shop.fail({ status: 503 });
    ahead = 366 * DAY;
    vi.advanceTimersByTime(MINUTE);
  }
  for (const name of ENDING) {
    await expect
      .poll(() => rowsThatStay(server.context, name), { message: name })
      .toBe(name === "credentials" ? tokens : 0);
  }
});
