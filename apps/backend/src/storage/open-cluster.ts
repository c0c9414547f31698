import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { readCqlAddress } from "./cql/cql-address.ts";
import { cqlQueue } from "./cql/cql-queue.ts";
import { migrate, PARTITIONS, type PartitionRecords } from "./cql/cql-schema.ts";
import { cqlTable } from "./cql/cql-table.ts";
import { openDriver } from "./cql/driver.ts";
import { Session } from "./cql/session.ts";
import { stampedWriter } from "./cql/stamped-writes.ts";
import { Partitions } from "./redis/partitions.ts";
import { RedisConnection, readRedisAddress } from "./redis/redis-connection.ts";
import { redisLatest } from "./redis/redis-latest.ts";
import { logRestorer, redisLog } from "./redis/redis-log.ts";
import { redisSchedule } from "./redis/redis-schedule.ts";
import { redisSignals } from "./redis/redis-signals.ts";
import { exclusively, redisVolatile } from "./redis/redis-volatile.ts";
import type { Storage } from "./storage.ts";
import { openQueues, openTables } from "./tables.ts";

export interface ClusterOptions {
  redisUrl: string;
  cqlUrl: string;
  now?: () => number;
}

export interface ClusterStorage extends Storage {
  restoreLog: ReturnType<typeof logRestorer>;
}

/** The keyspace's name begins every Redis key, so installs can share both servers. */
export async function openCluster({ redisUrl, cqlUrl, now = Date.now }: ClusterOptions): Promise<ClusterStorage> {
  const address = readCqlAddress(cqlUrl);
  const { keyspace } = address;
  const redis = await RedisConnection.open(readRedisAddress(redisUrl));
  const driver = openDriver(address);
  const writeStamped = stampedWriter();
  const session = (): Session => new Session(driver, address);
  let listener: RedisConnection | undefined;

  async function close(): Promise<void> {
    listener?.close();
    redis.close();
    await driver.close();
  }

  try {
    await redis.refuseEviction();
    listener = await redis.forListening();
    const lock = redisVolatile(redis, keyspace, Date.now);
    const { shards } = await migrate(session(), address, (work) => exclusively(lock, "schema", work));
    const records = cqlTable(session(), PARTITIONS, now) as unknown as PartitionRecords;
    const partitions = new Partitions(redis, { keyspace, count: shards, records });
    await partitions.each((partition) => partitions.recover(partition));
    const signals = redisSignals(redis.client, listener.client, keyspace);
    return {
      kind: "cluster",
      tables: openTables((table) => cqlTable(session(), table, now, writeStamped)),
      queues: openQueues((name) => cqlQueue(session(), { name, shardCount: shards, signals, now })),
      shardCount: shards,
      latest: redisLatest(partitions, signals, now),
      schedule: redisSchedule(partitions, signals),
      log: redisLog(partitions, signals, now),
      restoreLog: logRestorer(partitions),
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
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
