import { isIPv6 } from "node:net";
import { SECOND } from "@lowtide/shared";
import cassandra, { type QueryOptions } from "cassandra-driver";
import type { CqlAddress } from "./cql-address.ts";

const { Client, policies, types } = cassandra;
const { consistencies } = types;

const REQUEST_TIMEOUT = 6 * SECOND;

export interface Driver {
  execute(query: string, params: unknown[], options: QueryOptions): Promise<cassandra.types.ResultSet>;
  batch(statements: { query: string; params: unknown[] }[], options: QueryOptions): Promise<cassandra.types.ResultSet>;
}

export function createClient(address: CqlAddress): cassandra.Client {
  const { nodes, username, password } = address;
  return new Client({
    contactPoints: nodes.map(({ host, port }) => `${isIPv6(host) ? `[${host}]` : host}:${port}`),
    protocolOptions: { port: nodes[0]?.port, maxVersion: types.protocolVersion.v4 },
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
    close: () => current.removeAllListeners("hostDown").shutdown(),
  };
}
