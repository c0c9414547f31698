import type Database from "better-sqlite3";
import { pendingMigrations } from "../migrations.ts";
import { columnName, rowCodec } from "../row-codec.ts";
import type { TableDefinition } from "../table.ts";

/** By migration: the tables for what a cluster keeps in Redis, and for the queues. */
const OWN_TABLES: Record<number, string> = {
  1: `
    CREATE TABLE latest (
      listing_id TEXT PRIMARY KEY, site TEXT NOT NULL, due_at INTEGER, sequence INTEGER NOT NULL, body TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX schedule ON latest (site, due_at);
    CREATE TABLE listing_log (position INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL) STRICT;
    CREATE TABLE queues (
      id INTEGER PRIMARY KEY AUTOINCREMENT, queue TEXT NOT NULL, due_at INTEGER NOT NULL, body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX queues_due ON queues (queue, due_at);`,
};

export function migrate(database: Database.Database): void {
  const pending = () => pendingMigrations(database.pragma("user_version", { simple: true }) as number);
  if (pending().length === 0) return;
  const apply = database.transaction(() => {
    // Asked again under the write lock, in case another process got there first.
    for (const { version, createTables } of pending()) {
      database.exec([OWN_TABLES[version] ?? "", ...createTables.map(createTable)].join("\n"));
      database.pragma(`user_version = ${version}`);
    }
  });
  apply.immediate();
}

/** A null body is a tombstone: it keeps the stamp of a delete. */
function createTable(table: TableDefinition): string {
  const keys = Object.entries({ ...table.partition, ...table.sort });
  return `
    CREATE TABLE ${table.name} (
      ${keys.map(([field, type]) => `"${columnName(field)}" ${type.toUpperCase()} NOT NULL`).join(", ")},
      row_version INTEGER NOT NULL, body TEXT, expires_at INTEGER,
      PRIMARY KEY (${quoted(rowCodec(table).keyColumns)})
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX ${table.name}_expiry ON ${table.name} (expires_at) WHERE expires_at IS NOT NULL;`;
}

export function quoted(columns: string[]): string {
  return columns.map((column) => `"${column}"`).join(", ");
}
