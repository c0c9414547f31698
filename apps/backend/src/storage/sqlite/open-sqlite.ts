import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MINUTE } from "@lowtide/shared";
import Database from "better-sqlite3";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Storage } from "../storage.ts";
import { openQueues, openTables, TABLES } from "../tables.ts";
import { Connection } from "./connection.ts";
import type { Step } from "./database.ts";
import { cannotOpen } from "./explain-fault.ts";
import { giveToOwnerOf } from "./file-owner.ts";
import { memorySignals, memoryVolatile } from "./in-memory.ts";
import { migrate } from "./schema.ts";
import { takeServingLock } from "./serving-lock.ts";
import { sqliteLatest } from "./sqlite-latest.ts";
import { sqliteLog } from "./sqlite-log.ts";
import { sqliteQueue } from "./sqlite-queue.ts";
import { sqliteTable } from "./sqlite-table.ts";

const SMALLEST_PAGE = 512;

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

/** Where a checked backup waits to take the database's place. */
export function stagedPath(path: string): string {
  return `${path}.to-restore`;
}

export function openSqlite({ path, now = Date.now, serving = false }: SqliteOptions): Storage {
  if (path !== ":memory:") prepareFile(path);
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
    isReplaced: async () => existsSync(stagedPath(path)),
    async close() {
      clearInterval(sweeper);
      await connection.close();
      lock?.close();
    },
  };
}

function prepareFile(path: string): void {
  try {
    if (existsSync(path)) refuseEmptied(path);
    else createPrivately(path);
  } catch (error) {
    throw cannotOpen(path, error);
  }
}

/** SQLite would take an emptied file for a new one, delete its journal, and begin an install with no data. */
export function refuseEmptied(path: string): void {
  const { size } = statSync(path);
  const fault = size === 0 ? "the file is empty" : "file is not a database";
  if (size < SMALLEST_PAGE) throw new Database.SqliteError(fault, "SQLITE_NOTADB");
}

/** It holds password hashes and channel secrets. SQLite gives its journal files the same mode. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const blank = new Database(":memory:").exec("PRAGMA user_version = 0");
  try {
    writeFileSync(path, blank.serialize(), { flag: "wx", mode: 0o600, flush: true });
    giveToOwnerOf(path, path);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "open") rmSync(path);
    if (code !== "EEXIST") throw error;
  } finally {
    blank.close();
  }
}

function connect(path: string, lock: Database.Database | undefined): Connection {
  let connection: Connection | undefined;
  try {
    connection = new Connection(path, { isLocked: lock !== undefined });
    migrate(connection.database.handle);
    return connection;
  } catch (error) {
    connection?.database.handle.close();
    lock?.close();
    throw cannotOpen(path, error);
  }
}

function sweepSteps(now: number): Step[] {
  return Object.values(TABLES).map(({ name }) => ({ sql: `DELETE FROM ${name} WHERE expires_at <= ?`, runs: [[now]] }));
}
