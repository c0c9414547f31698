// Creating a keyspace takes seconds, so tests take turns with a few, and empty one when they take it.
import { mkdirSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { Cluster } from "ioredis";
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { createKeyspace, schemaChanges } from "../../src/storage/cql/cql-schema.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { RedisConnection, readRedisAddress } from "../../src/storage/redis/redis-connection.ts";
import { TABLES } from "../../src/storage/tables.ts";

/** Enough to show work being shared, and few enough to step through quickly. */
const SHARDS = "4";
const STAMPED = new Set(Object.values(TABLES).flatMap(({ name, mode }) => (mode === "stamped" ? [name] : [])));

export interface Servers {
  redisUrl: string;
  cqlUrl: string;
}

/** An empty keyspace, and its keys in Redis, for this caller alone until it is released or the process ends. */
export async function takeKeyspace(servers: Servers): Promise<Servers & { release(): void }> {
  const url = new URL(servers.cqlUrl);
  const { keyspace, lock } = lockFreeKeyspace(url.port);
  url.pathname = keyspace;
  url.searchParams.set("shards", SHARDS);
  try {
    const taken = { ...servers, cqlUrl: url.href };
    await Promise.all([emptyKeyspace(url.href), withRedisKeys(taken, (client, key) => client.unlink(key))]);
  } catch (error) {
    lock.close();
    throw error;
  }
  return { redisUrl: servers.redisUrl, cqlUrl: url.href, release: () => lock.close() };
}

/** The system drops a file lock when its process dies. */
function lockFreeKeyspace(port: string) {
  const folder = join(tmpdir(), `lowtide-keyspaces-${userInfo().uid}`);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; ; index++) {
    const lock = new Database(join(folder, `${port}-${index}`), { timeout: 0 });
    try {
      return { keyspace: `lowtide_test_${index}`, lock: lock.exec("BEGIN EXCLUSIVE") };
    } catch (error) {
      lock.close();
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    }
  }
}

async function emptyKeyspace(cqlUrl: string) {
  const address = readCqlAddress(cqlUrl);
  const { keyspace } = address;
  const driver = openDriver(address);
  const session = new Session(driver, address);
  try {
    const query = "SELECT table_name, column_name, position FROM system_schema.columns WHERE keyspace_name = ?";
    const stored = Map.groupBy(await session.all({ query, params: [keyspace] }), ([table]) => table);
    if (stored.size === 0) await createKeyspace(session, address);
    const restored = [...stored.keys()].filter((table) => /^r\d+_/.test(table as string));
    const empty = async ({ table, query }: { table: string; query: string }) => {
      const name = `${keyspace}."${table}"`;
      const remake = [`DROP TABLE IF EXISTS ${name}`, query];
      if (!hasColumns(query, stored.get(table))) return remake;
      if (!(await wasWritten(session, table))) return [];
      // TRUNCATE needs every node.
      return driver.execute(`TRUNCATE ${name}`, [], {}).then(
        () => [],
        () => remake,
      );
    };
    const changes = (await Promise.all(schemaChanges(keyspace, 0).map(empty))).flat();
    changes.push(...restored.map((table) => `DROP TABLE ${keyspace}."${table}"`));
    if (changes.length > 0) await session.define(changes);
  } finally {
    await driver.close();
  }
}

/** A table's definition may have changed since the keyspace was made. */
function hasColumns(create: string, columns?: unknown[][]) {
  const wanted = [...create.matchAll(/(\w+)"? (?:text|bigint|int|boolean)\b/g)].map(([, name]) => name);
  return columns?.length === wanted.length && columns.every(([, name]) => wanted.includes(name as string));
}

/** A deleted row does not show, and where a test chooses write times it could hide the next test's rows. */
async function wasWritten(session: Session, table: string) {
  if (STAMPED.has(table) || table.startsWith("queue_")) return true;
  const query = `SELECT body FROM ${session.keyspace}."${table}" LIMIT 9`;
  const bodies = (await session.all({ query, params: [] })).flat();
  // The install's own row can stay, unless a restore has changed it.
  return table === "install" ? bodies.join().includes("lastEdition") : bodies.length > 0;
}

/** Calls `use` for each of an install's keys in Redis, and gives the results. */
export async function withRedisKeys<Result>(
  { redisUrl, cqlUrl }: Servers,
  use: (client: RedisConnection["client"], key: string) => Promise<Result>,
) {
  const redis = await RedisConnection.open(readRedisAddress(redisUrl));
  const { client } = redis;
  try {
    const servers = client instanceof Cluster ? client.nodes("master") : [client];
    const keys = await Promise.all(servers.map((server) => server.keys(`${readCqlAddress(cqlUrl).keyspace}:*`)));
    return await Promise.all(keys.flat().map((key) => use(client, key)));
  } finally {
    redis.close();
  }
}
