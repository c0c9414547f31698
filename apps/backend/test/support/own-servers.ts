// A test that kills a server starts its own, since other tests are using the shared ones meanwhile.
import { onTestFinished } from "vitest";
import { startCassandra } from "../../../../scripts/cluster-cassandra.mjs";
import { startRedis } from "../../../../scripts/cluster-redis.mjs";
import { serversUnderTest } from "./fresh-storage.ts";
import type { Servers } from "./keyspace-pool.ts";

/** A Redis for this test alone, beside the shared database. Give `servers` to `testContext` or `freshStorage`. */
export async function ownRedis(options: { nodeCount?: number; secure?: boolean } = {}) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return { redis, servers: { ...serversUnderTest, redisUrl: redis.url } as Servers };
}

/** A Cassandra and a Redis for this test alone. They take some seconds to start. */
export async function ownServers(options: { secure?: boolean } = {}) {
  const { redis } = await ownRedis(options);
  const database = await startCassandra(options);
  onTestFinished(() => database.stop());
  return { redis, database, servers: { redisUrl: redis.url, cqlUrl: database.url } as Servers };
}
