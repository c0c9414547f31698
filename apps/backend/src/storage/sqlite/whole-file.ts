import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { pendingMigrations } from "../migrations.ts";
import { TABLES } from "../tables.ts";
import { isDamage } from "./explain-fault.ts";
import { giveToOwnerOf } from "./file-owner.ts";
import { refuseEmptied, stagedPath } from "./open-sqlite.ts";
import { takeServingLock } from "./serving-lock.ts";

const WITH_JSON = new Set([...Object.values(TABLES).map(({ name }) => name), "latest", "listing_log", "queues"]);

/** Copies one moment of a database that may be in use. The copy gets its name only once it is whole and checked. */
export function writeBackup(source: string, target: string, prepare?: (copy: string) => void): void {
  const partial = `${target}.${process.pid}.partial`;
  // Copying would make a sound file of a damaged one, without the rows that were lost.
  refuseDamaged(source);
  try {
    closeSync(openSync(partial, "w", 0o600));
    reading(source, (database) => {
      const isOurs = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'listing_log'").get();
      if (!isOurs) throw new Error("it is not a Lowtide database");
      pendingMigrations(database.pragma("user_version", { simple: true }) as number);
      database.prepare("VACUUM INTO ?").run(partial);
    });
    refuseDamaged(partial);
    prepare?.(partial);
    flush(partial);
    renameSync(partial, target);
    // Windows cannot open a folder.
    if (process.platform !== "win32") flush(dirname(target));
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The first fault in the file, if it has any. */
export function fileDamage(path: string): string | undefined {
  try {
    refuseEmptied(path);
    return reading(path, (database) => {
      const verdict = String(database.pragma("integrity_check(1)", { simple: true }));
      return verdict === "ok" ? unreadableRow(database) : verdict.replace(/^\*.*\n/, "").replace(/\s+/g, " ");
    });
  } catch (error) {
    if (isDamage(error)) return (error as Error).message;
    throw error;
  }
}

/** SQLite checks how rows are arranged, and not what they hold. */
function unreadableRow(database: Sqlite.Database): string | undefined {
  const names = database.prepare<[], string>("SELECT name FROM sqlite_schema").pluck().all();
  const table = names
    .filter((name) => WITH_JSON.has(name))
    .find((name) => database.prepare(`SELECT 1 FROM ${name} WHERE body IS NOT NULL AND NOT json_valid(body)`).get());
  return table && `a row of ${table} cannot be read`;
}

function refuseDamaged(path: string): void {
  const damage = fileDamage(path);
  if (damage) throw new Error(`${path} is damaged (${damage})`);
}

/** Gives the name under which the present database will be kept, if there is one. */
export function stageBackup(backup: string, path: string): string | undefined {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const kept = existsSync(path);
  writeBackup(backup, stagedPath(path), (copy) => giveToOwnerOf(path, copy));
  return kept ? keptPath(path) : undefined;
}

/** Throws while a server has the database. After a crash part of the way, the next call does the rest. */
export function applyStagedBackup(path: string): void {
  if (!existsSync(stagedPath(path))) return;
  const lock = takeServingLock(path);
  try {
    if (!existsSync(stagedPath(path))) return;
    for (const suffix of ["", "-wal", "-shm"]) {
      if (existsSync(path + suffix)) renameSync(path + suffix, keptPath(path) + suffix);
    }
    renameSync(stagedPath(path), path);
  } finally {
    lock.close();
  }
}

/** Where the data that a restore replaces is kept. */
export function keptPath(path: string, at: Date = statSync(stagedPath(path)).mtime): string {
  return `${path}.before-${at.toISOString().replaceAll(":", "")}`;
}

function reading<Result>(path: string, read: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function flush(path: string): void {
  const descriptor = openSync(path, statSync(path).isFile() ? "r+" : "r");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
