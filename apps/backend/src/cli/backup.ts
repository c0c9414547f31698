import { existsSync, rmSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { MINUTE } from "@lowtide/shared";
import { parseSettings } from "../runtime/settings/settings.ts";
import {
  applyStagedBackup,
  databasePath,
  explainFault,
  stageBackup,
  stagedPath,
  writeBackup,
} from "../storage/embedded-file.ts";

const ON_A_CLUSTER =
  "This install uses cluster storage. Back up and restore its keyspace with ScyllaDB Manager or `nodetool snapshot`. " +
  "Redis needs no backup: empty it after a restore, and Lowtide rebuilds it.";

export function runBackup(file: string): void {
  const path = embeddedPath();
  if (!existsSync(path))
    throw new Error(`There is nothing to back up: ${path} does not exist. Check LOWTIDE_DATA_DIR.`);
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);
  explaining(`Cannot back up to ${file}`, () => writeBackup(path, file));
  console.log(`Backed up to ${file}. It holds secrets, so keep it private.`);
}

export async function runRestore(file: string): Promise<void> {
  const path = embeddedPath();
  if (!existsSync(file)) throw new Error(`Cannot restore ${file}: there is no such file.`);
  if (statSync(file).isDirectory()) throw new Error(`Cannot restore ${file}: it is a folder. Name the backup's file.`);
  const kept = explaining(`Nothing was changed. Cannot restore ${file}`, () => stageBackup(file, path));
  // A running server sees the staged file and lets go of the database. Either process may then put it in place.
  for (const deadline = Date.now() + MINUTE; existsSync(stagedPath(path)); await setTimeout(100)) {
    try {
      applyStagedBackup(path);
    } catch (cause) {
      if (Date.now() < deadline) continue;
      rmSync(stagedPath(path), { force: true });
      throw new Error(`${file} was not restored. ${(cause as Error).message}`, { cause });
    }
  }
  console.log(`Restored ${file}.${kept ? ` What was there before is kept as ${kept}.` : ""}`);
}

function embeddedPath(): string {
  const settings = parseSettings(process.env);
  if (settings.cluster) throw new Error(ON_A_CLUSTER);
  return databasePath(settings.dataDir);
}

function explaining<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const error = cause as NodeJS.ErrnoException;
    throw new Error(`${what}: ${error.code === "ENOENT" ? "its folder does not exist." : explainFault(error)}`, {
      cause,
    });
  }
}
