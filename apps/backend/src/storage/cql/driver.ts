import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import cassandra, { type QueryOptions } from "cassandra-driver";
import type { CqlAddress } from "./cql-address.ts";

const { Client, policies, types } = cassandra;
const { consistencies } = types;

const REQUEST_TIMEOUT = 6 * SECOND;
const SCHEMA_TIMEOUT = 60 * SECOND;

export interface Driver {
  execute(query: string, params: unknown[], options: QueryOptions): Promise<cassandra.types.ResultSet>;
  batch(statements: { query: string; params: unknown[] }[], options: QueryOptions): Promise<cassandra.types.ResultSet>;
  /** Null until the driver knows the ring. */
  getReplicas(keyspace: string, partition: Buffer): cassandra.Host[] | null;
  changeSchema(queries: string[]): Promise<void>;
}

export function createClient(address: CqlAddress): cassandra.Client {
  const { nodes, username, password } = address;
  return new Client({
    contactPoints: nodes.map(({ host, port }) => `${isIPv6(host) ? `[${host}]` : host}:${port}`),
    protocolOptions: { port: nodes[0]?.port, maxVersion: types.protocolVersion.v4, maxSchemaAgreementWaitSeconds: 0 },
    localDataCenter: address.dataCenter,
    credentials: username ? { username, password: password ?? "" } : undefined,
    sslOptions: address.tls,
    policies: { reconnection: new policies.reconnection.ConstantReconnectionPolicy(SECOND / 2) },
    socketOptions: { readTimeout: REQUEST_TIMEOUT },
    maxPrepared: 2000,
    queryOptions: { consistency: consistencies.localQuorum, serialConsistency: consistencies.localSerial },
  });
}

/**
 * A client that is replaced when it has lost every node. Left to recover, cassandra-driver 4.10 builds a second set
 * of connections beside the first, and the first then keeps the process from ever exiting.
 */
export function openDriver(address: CqlAddress): Driver & { close(): Promise<void> } {
  let current = watched();

  function watched(): cassandra.Client {
    const client = createClient(address);
    client.on("hostDown", () => {
      if (client !== current || client.hosts.values().some((host) => host.isUp())) return;
      current = watched();
      client.shutdown().catch(() => {});
    });
    return client;
  }

  return {
    execute: (query, params, options) => current.execute(query, params, options),
    batch: (statements, options) => current.batch(statements, options),
    getReplicas: (keyspace, partition) => current.getReplicas(keyspace, partition),
    changeSchema: (queries) => changeSchema(current, queries, address.dataCenter),
    close: () => current.removeAllListeners("hostDown").shutdown(),
  };
}

/**
 * One node makes all the changes, and then the living nodes must agree. The driver would wait after each change,
 * and also for nodes that are down.
 */
async function changeSchema(client: cassandra.Client, queries: string[], dataCenter: string): Promise<void> {
  await client.connect();
  const living = (): cassandra.Host[] =>
    client.hosts
      .values()
      .filter((host) => host.isUp() && host.datacenter === dataCenter)
      .sort((one, other) => one.address.localeCompare(other.address));
  const [first] = living();
  for (const query of queries) await client.execute(query, [], { host: first, readTimeout: SCHEMA_TIMEOUT });

  const versionOn = (host: cassandra.Host): Promise<string> =>
    client.execute("SELECT schema_version FROM system.local WHERE key = 'local'", [], { host }).then(
      (result) => String(result.first().schema_version),
      () => `no answer from ${host.address}`,
    );
  const deadline = performance.now() + SCHEMA_TIMEOUT;
  while (new Set(await Promise.all(living().map(versionOn))).size > 1) {
    if (performance.now() > deadline) throw new Error("its nodes do not agree on the schema");
    await sleep(SECOND / 20);
  }
}
