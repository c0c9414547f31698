import { existsSync, rmSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { MINUTE } from "@lowtide/shared";
import { Refusal } from "../runtime/refusal.ts";
import { parseSettings } from "../runtime/settings/settings.ts";
import {
  applyStagedBackup,
  databasePath,
  explainFault,
  stageBackup,
  stagedPath,
  writeBackup,
} from "../storage/embedded-file.ts";

// An embedded install does not pay for loading the drivers.
const onCluster = (): Promise<typeof import("./backup-cluster.ts")> => import("./backup-cluster.ts");

export async function runBackup(file: string): Promise<void> {
  const { cluster, dataDir } = parseSettings(process.env);
  const path = databasePath(dataDir);
  if (!cluster && !existsSync(path)) {
    throw new Error(`There is nothing to back up: ${path} does not exist. Check LOWTIDE_DATA_DIR.`);
  }
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);
  await explaining(`Cannot back up to ${file}`, async () =>
    cluster ? (await onCluster()).backUp(cluster, file) : writeBackup(path, file),
  );
  console.log(`Backed up to ${file}. It holds secrets, so keep it private.`);
}

export async function runRestore(file: string): Promise<void> {
  const { cluster, dataDir } = parseSettings(process.env);
  const path = databasePath(dataDir);
  if (!existsSync(file)) throw new Error(`Cannot restore ${file}: there is no such file.`);
  if (statSync(file).isDirectory()) throw new Error(`Cannot restore ${file}: it is a folder. Name the backup's file.`);
  const kept = await explaining(`Nothing was changed. Cannot restore ${file}`, async () =>
    cluster ? (await onCluster()).restore(cluster, file) : stageBackup(file, path),
  );
  if (!cluster) await putInPlace(file, path);
  console.log(`Restored ${file}.${kept ? ` What was there before is kept as ${kept}.` : ""}`);
}

/** A running server sees the staged file and lets go of the database. Either process may then put it in place. */
async function putInPlace(file: string, path: string): Promise<void> {
  for (const deadline = Date.now() + MINUTE; existsSync(stagedPath(path)); await setTimeout(100)) {
    try {
      applyStagedBackup(path);
    } catch (cause) {
      if (Date.now() < deadline) continue;
      rmSync(stagedPath(path), { force: true });
      throw new Error(`${file} was not restored. ${(cause as Error).message}`, { cause });
    }
  }
}

function explaining<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((cause: NodeJS.ErrnoException) => {
    if (cause instanceof Refusal) throw cause;
    throw new Error(`${what}: ${cause.code === "ENOENT" ? "its folder does not exist." : explainFault(cause)}`, {
      cause,
    });
  });
}
