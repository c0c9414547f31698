import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { cannotOpen, isDamage } from "./explain-fault.ts";
import { giveToOwnerOf } from "./file-owner.ts";

/** The system drops a file lock when its process dies, so a crash leaves nothing to clean up. */
export function takeServingLock(path: string): Database.Database {
  const lockPath = `${path}.lock`;
  let lock: Database.Database | undefined;
  try {
    prepareLockFile(path, lockPath);
    lock = new Database(lockPath, { timeout: 3000 });
    // With no journal on disk, the lock can be had on a full one.
    return lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (cause) {
    lock?.close();
    if (isDamage(cause)) throw new Error(`${lockPath} is damaged. It holds no data, so delete it.`, { cause });
    if ((cause as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw cannotOpen(lockPath, cause);
    throw new Error(`Another Lowtide is already serving ${path}. Stop it, or set LOWTIDE_DATA_DIR.`, { cause });
  }
}

function prepareLockFile(path: string, lockPath: string): void {
  if (!existsSync(lockPath)) {
    writeFileSync(lockPath, "", { flag: "a", mode: 0o600 });
    giveToOwnerOf(path, lockPath);
  }
  // SQLite would open the file for reading alone, and its lock would then keep nobody out.
  accessSync(lockPath, constants.W_OK);
}
