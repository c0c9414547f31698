import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { pendingMigrations } from "../migrations.ts";
import { takeServingLock } from "./open-sqlite.ts";

/** Copies one moment of a database that may be in use. The copy gets its name only once it is whole and checked. */
export function writeBackup(source: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`;
  try {
    closeSync(openSync(partial, "w", 0o600));
    reading(source, (database) => {
      const isOurs = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'listing_log'").get();
      if (!isOurs) throw new Error("it is not a Lowtide database");
      pendingMigrations(database.pragma("user_version", { simple: true }) as number);
      database.prepare("VACUUM INTO ?").run(partial);
    });
    const damage = fileDamage(partial);
    if (damage) throw new Error(damage);
    flush(partial);
    renameSync(partial, target);
    // Windows cannot open a folder.
    if (process.platform !== "win32") flush(dirname(target));
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The first fault that SQLite finds in the file, if it has any. */
export function fileDamage(path: string): string | undefined {
  try {
    const verdict = reading(path, (database) => database.pragma("integrity_check(1)", { simple: true }));
    return verdict === "ok" ? undefined : String(verdict).replace(/\s+/g, " ");
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return error.message;
    throw error;
  }
}

/** Where a checked backup waits to take the database's place. */
export function stagedPath(path: string): string {
  return `${path}.to-restore`;
}

/** Gives the name under which the present database will be kept, if there is one. */
export function stageBackup(backup: string, path: string): string | undefined {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const kept = existsSync(path);
  writeBackup(backup, stagedPath(path));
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

function keptPath(path: string): string {
  return `${path}.before-${statSync(stagedPath(path)).mtime.toISOString().replaceAll(":", "")}`;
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
