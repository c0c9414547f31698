import { pendingMigrations } from "../migrations.ts";
import { defineTable, type SwapTable, type TableDefinition } from "../table.ts";
import type { CqlAddress } from "./cql-address.ts";
import { cqlTable } from "./cql-table.ts";
import { QUEUE_TABLES } from "./queue-shard.ts";
import type { Session } from "./session.ts";
import { createTable } from "./table-layout.ts";

const DEFAULT_SHARDS = 16;
const USUAL_REPLICAS = 3;

/** What is fixed about the install in a keyspace. */
export interface InstallRecord {
  name: "lowtide";
  version: number;
  /** Of each queue, and of the listing log. Stored data is placed by it, so it never changes. */
  shards: number;
  /** The set of tables in use. Each restore fills a new one. Absent: the first. */
  edition?: number;
  /** The last edition that a restore has begun. */
  lastEdition?: number;
  revision: number;
}

/** What must outlive Redis, for one partition of it. */
export interface PartitionRecord {
  partition: number;
  /** How many times Redis has lost the partition. */
  generation: number;
  /** Also kept in Redis, to tell that the two belong together. */
  token: string;
  /** No reader has been given a log position past this. */
  ceiling: number;
  revision: number;
}

export type PartitionRecords = SwapTable<PartitionRecord, { partition: number }, { partition: number }>;

export const INSTALL = defineTable<InstallRecord>()({ name: "install", mode: "swap", partition: { name: "text" } });
export const PARTITIONS = defineTable<PartitionRecord>()({
  name: "redis_partitions",
  mode: "swap",
  partition: { partition: "integer" },
});

interface SchemaChange {
  table: string;
  query: string;
}

export function tablePrefix(edition = 0): string {
  return edition === 0 ? "" : `r${edition}_`;
}

export function inEdition<Table extends TableDefinition>(table: Table, edition: number | undefined): Table {
  return { ...table, name: tablePrefix(edition) + table.name };
}

/** The statements that bring a keyspace up from a version, by the name of the table that each creates. */
export function schemaChanges(keyspace: string, storedVersion: number, edition?: number): SchemaChange[] {
  const change = (table: TableDefinition): SchemaChange => ({ table: table.name, query: createTable(keyspace, table) });
  const ofQueues = Object.entries(QUEUE_TABLES).map(([name, columns]) => {
    const table = tablePrefix(edition) + name;
    return { table, query: `CREATE TABLE IF NOT EXISTS ${keyspace}.${table} (${columns})` };
  });
  return pendingMigrations(storedVersion).flatMap(({ version, createTables }) => [
    ...(version === 1 ? [...ofQueues, change(INSTALL), change(inEdition(PARTITIONS, edition))] : []),
    ...createTables.map((table) => change(inEdition(table, edition))),
  ]);
}

/** Two nodes that create one table at once can disagree on it for good, so changes are made under a lock. */
export type SchemaLock = <Result>(work: () => Promise<Result>) => Promise<Result>;

export async function migrate(session: Session, address: CqlAddress, exclusively: SchemaLock): Promise<InstallRecord> {
  const installs = cqlTable(session, INSTALL, Date.now);
  const read = async (): Promise<{ tables: Set<string>; install?: InstallRecord }> => {
    const tables = await tableNames(session);
    const install = tables.has(INSTALL.name) ? await installs.get({ name: "lowtide" }) : undefined;
    return { tables, install: install as InstallRecord | undefined };
  };

  async function apply(): Promise<InstallRecord> {
    const { tables, install: stored } = await read();
    const install = stored ?? { name: "lowtide", version: 0, shards: address.shards ?? DEFAULT_SHARDS, revision: 0 };
    const version = pendingMigrations(install.version).at(-1)?.version;
    if (version === undefined) return install;
    if (tables.size === 0) await createKeyspace(session, address);
    const changes = schemaChanges(session.keyspace, install.version, install.edition);
    await session.define(changes.flatMap(({ table, query }) => (tables.has(table) ? [] : query)));
    return ((await installs.swap({ ...install, version })) as InstallRecord | undefined) ?? apply();
  }

  const { install: found } = await read();
  const install = found && pendingMigrations(found.version).length === 0 ? found : await exclusively(apply);
  if (address.shards !== undefined && address.shards !== install.shards) {
    throw new Error(
      `LOWTIDE_CQL_URL asks for ${address.shards} shards, but ${session.keyspace} was created with ${install.shards}, and that cannot change.`,
    );
  }
  return install;
}

export async function tableNames(session: Session): Promise<Set<string>> {
  const query = "SELECT table_name FROM system_schema.tables WHERE keyspace_name = ?";
  return new Set((await session.all({ query, params: [session.keyspace] })).flat() as string[]);
}

/** An operator may have made the keyspace, and given Lowtide no right to make one. */
export async function createKeyspace(session: Session, { keyspace, dataCenter, replicas }: CqlAddress): Promise<void> {
  const query = "SELECT keyspace_name FROM system_schema.keyspaces WHERE keyspace_name = ?";
  if ((await session.all({ query, params: [keyspace] })).length > 0) return;
  const peers = (await session.all({ query: "SELECT data_center FROM system.peers", params: [] })).flat();
  const factor = replicas ?? Math.min(USUAL_REPLICAS, 1 + peers.filter((name) => name === dataCenter).length);
  const replication = `{'class': 'NetworkTopologyStrategy', '${dataCenter.replaceAll("'", "''")}': ${factor}}`;
  await session.define([`CREATE KEYSPACE IF NOT EXISTS ${keyspace} WITH replication = ${replication}`]);
}
