import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { readCqlAddress } from "./cql/cql-address.ts";
import { cqlQueue } from "./cql/cql-queue.ts";
import {
  INSTALL,
  inEdition,
  migrate,
  PARTITIONS,
  type PartitionRecords,
  type SchemaLock,
  tableNames,
  tablePrefix,
} from "./cql/cql-schema.ts";
import { cqlTable } from "./cql/cql-table.ts";
import { openDriver } from "./cql/driver.ts";
import { Editions } from "./cql/editions.ts";
import { Session } from "./cql/session.ts";
import { stampedWriter } from "./cql/stamped-writes.ts";
import type { LogEntry } from "./records/log-events.ts";
import { Partitions } from "./redis/partitions.ts";
import { RedisConnection, readRedisAddress } from "./redis/redis-connection.ts";
import { redisLatest } from "./redis/redis-latest.ts";
import { logRestorer, redisLog } from "./redis/redis-log.ts";
import { redisNotes } from "./redis/redis-notes.ts";
import { redisSchedule } from "./redis/redis-schedule.ts";
import { redisSignals } from "./redis/redis-signals.ts";
import { exclusively, redisVolatile } from "./redis/redis-volatile.ts";
import { notedTable, noteTakers } from "./snapshot/note-writes.ts";
import type { Notebook } from "./snapshot/notes.ts";
import { type StoredPart, storedParts } from "./snapshot/parts.ts";
import { readSnapshot, type SnapshotPage } from "./snapshot/read-snapshot.ts";
import type { Signals, Storage } from "./storage.ts";
import { LASTING_TABLES, openQueues, openTables } from "./tables.ts";

export interface ClusterOptions {
  redisUrl: string;
  cqlUrl: string;
  now?: () => number;
  /** Thrown instead of creating an install where there is none. */
  ifNew?: Error;
}

export interface ClusterStorage extends Storage {
  restoreLog(entries: LogEntry[]): Promise<unknown>;
  snapshot(): AsyncIterable<SnapshotPage<StoredPart>>;
  beginReplacement(): Promise<Replacement>;
}

export interface Replacement {
  /** Empty, and seen by no other process. It shares its connections with the storage that it is to replace. */
  storage: ClusterStorage;
  takeOver(): Promise<void>;
  /** Deletes whichever of the two is not in use. */
  cleanUp(): Promise<void>;
}

/** What the editions of one install share. */
interface Servers {
  keyspace: string;
  shards: number;
  redis: RedisConnection;
  signals: Signals;
  editions: Editions;
  session(): Session;
  now(): number;
  close(): Promise<void>;
}

/** The keyspace's name begins every Redis key, so installs can share both servers. */
export async function openCluster({
  redisUrl,
  cqlUrl,
  now = Date.now,
  ifNew,
}: ClusterOptions): Promise<ClusterStorage> {
  const address = readCqlAddress(cqlUrl);
  const { keyspace } = address;
  const redis = await RedisConnection.open(readRedisAddress(redisUrl));
  const driver = openDriver(address);
  const session = (): Session => new Session(driver, address);
  const schemaLock: SchemaLock = (work) => exclusively(redisVolatile(redis, keyspace, Date.now), "schema", work);
  let listener: RedisConnection | undefined;

  async function close(): Promise<void> {
    listener?.close();
    redis.close();
    await driver.close();
  }

  try {
    await redis.refuseEviction();
    if (ifNew && (await tableNames(session())).size === 0) throw ifNew;
    listener = await redis.forListening();
    const { shards, edition = 0 } = await migrate(session(), address, schemaLock);
    const signals = redisSignals(redis.client, listener.client, keyspace);
    const editions = new Editions(session(), schemaLock);
    return await openEdition({ keyspace, shards, redis, signals, editions, session, now, close }, edition);
  } catch (error) {
    await close();
    throw error;
  }
}

async function openEdition(servers: Servers, edition: number): Promise<ClusterStorage> {
  const { keyspace, shards: shardCount, redis, signals, editions, session, now, close } = servers;
  const partitions = partitionsOf(servers, edition);
  await partitions.each((partition) => partitions.recover(partition));
  const notebook: Notebook = {
    flags: cqlTable(session(), INSTALL, now) as unknown as Notebook["flags"],
    flagKey: { name: `${tablePrefix(edition)}backup` },
    lists: redisNotes(partitions),
  };
  const noteTaker = noteTakers(notebook);
  const writeStamped = stampedWriter();
  const storage: ClusterStorage = {
    kind: "cluster",
    tables: openTables((definition, name) => {
      const table = cqlTable(session(), inEdition(definition, edition), now, writeStamped);
      return LASTING_TABLES.includes(name) ? notedTable(table, definition, noteTaker()) : table;
    }),
    queues: openQueues((name) =>
      cqlQueue(session(), { name, shardCount, signals, now, tablePrefix: tablePrefix(edition), noted: noteTaker() }),
    ),
    shardCount,
    latest: redisLatest(partitions, signals, now),
    schedule: redisSchedule(partitions, signals),
    log: redisLog(partitions, signals, now),
    volatile: redisVolatile(redis, keyspace, now),
    signals,
    // While Redis is away each process counts for itself, so a limit neither lifts nor locks everyone out.
    rateLimiter: ({ name, points, seconds: duration }) =>
      new RateLimiterRedis({
        storeClient: redis.client,
        keyPrefix: `${keyspace}:limit:${name}`,
        points,
        duration,
        insuranceLimiter: new RateLimiterMemory({ points, duration }),
      }),
    restoreLog: logRestorer(partitions),
    snapshot: () => readSnapshot(notebook, storedParts(storage)),
    beginReplacement: () => beginReplacement(servers, edition),
    isReplaced: async () => (await editions.inUse()) !== edition,
    close,
  };
  return storage;
}

async function beginReplacement(servers: Servers, old: number): Promise<Replacement> {
  const { editions } = servers;
  const free = (unused: number): Promise<void> => partitionsOf(servers, unused).discard();
  const edition = await editions.begin(free);
  return {
    storage: await openEdition(servers, edition),
    takeOver: () => editions.replace(old, edition),
    cleanUp: () => editions.dropUnused(edition, free),
  };
}

function partitionsOf({ keyspace, shards, redis, session, now }: Servers, edition: number): Partitions {
  const records = cqlTable(session(), inEdition(PARTITIONS, edition), now) as unknown as PartitionRecords;
  return new Partitions(redis, { prefix: `${keyspace}:${tablePrefix(edition)}`, count: shards, records });
}
