import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { MINUTE } from "@lowtide/shared";
import Database from "better-sqlite3";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Storage } from "../storage.ts";
import { openQueues, openTables, TABLES } from "../tables.ts";
import { Connection } from "./connection.ts";
import type { Step } from "./database.ts";
import { memorySignals, memoryVolatile } from "./in-memory.ts";
import { migrate } from "./schema.ts";
import { sqliteLatest } from "./sqlite-latest.ts";
import { sqliteLog } from "./sqlite-log.ts";
import { sqliteQueue } from "./sqlite-queue.ts";
import { sqliteTable } from "./sqlite-table.ts";

export interface SqliteOptions {
  /** A file, or `:memory:`. */
  path: string;
  now?: () => number;
  /** This process will run the stages, so no other may. Commands can still open the file beside it. */
  serving?: boolean;
}

export function databasePath(dataDir: string): string {
  return join(dataDir, "lowtide.db");
}

export function openSqlite({ path, now = Date.now, serving = false }: SqliteOptions): Storage {
  if (path !== ":memory:") createPrivately(path);
  const lock = serving ? takeServingLock(path) : undefined;
  const connection = connect(path, lock);
  const signals = memorySignals();
  const volatile = memoryVolatile(now);
  const sweeper = setInterval(() => {
    volatile.sweep();
    // Reads already skip expired rows, so a sweep that fails can wait for the next.
    connection.write(sweepSteps(now())).catch(() => {});
  }, MINUTE).unref();

  return {
    kind: "embedded",
    tables: openTables((table) => sqliteTable(connection, table, now)),
    queues: openQueues((name) => sqliteQueue(connection, signals, name)),
    shardCount: 1,
    ...sqliteLatest(connection, signals, now),
    log: sqliteLog(connection, signals, now),
    volatile,
    signals,
    rateLimiter: ({ name, points, seconds }) => new RateLimiterMemory({ keyPrefix: name, points, duration: seconds }),
    async close() {
      clearInterval(sweeper);
      await connection.close();
      lock?.close();
    },
  };
}

/** It holds password hashes and channel secrets. SQLite gives its journal files the same mode. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function connect(path: string, lock: Database.Database | undefined): Connection {
  let connection: Connection | undefined;
  try {
    connection = new Connection(path);
    migrate(connection.database.handle);
    return connection;
  } catch (error) {
    connection?.database.handle.close();
    lock?.close();
    throw new Error(`Cannot open ${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** The system drops a file lock when its process dies, so a crash leaves nothing to clean up. */
export function takeServingLock(path: string): Database.Database {
  const lock = new Database(`${path}.lock`, { timeout: 3000 });
  try {
    return lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw new Error(`Another Lowtide is already serving ${path}. Stop it, or set LOWTIDE_DATA_DIR.`, { cause: error });
  }
}

function sweepSteps(now: number): Step[] {
  return Object.values(TABLES).map(({ name }) => ({ sql: `DELETE FROM ${name} WHERE expires_at <= ?`, runs: [[now]] }));
}
