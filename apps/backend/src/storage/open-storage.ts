import { existsSync } from "node:fs";
import type { Settings } from "../runtime/settings/settings.ts";
import { MOVE_JOB } from "./records/cluster.ts";
import { databasePath, openSqlite } from "./sqlite/open-sqlite.ts";
import type { Storage } from "./storage.ts";

export interface OpenOptions {
  serving: boolean;
  now?: () => number;
}

/** Opens the storage that the settings name, and applies its migrations. */
export async function openStorage(settings: Settings, { serving, now }: OpenOptions): Promise<Storage> {
  if (!settings.cluster) return openSqlite({ path: databasePath(settings.dataDir), serving, now });
  // An embedded install does not pay for loading the drivers.
  const { openCluster } = await import("./open-cluster.ts");
  const storage = await openCluster({ ...settings.cluster, now });
  try {
    await refuseUnfinishedMove(storage);
    return storage;
  } catch (error) {
    await storage.close();
    throw error;
  }
}

export async function refuseUnfinishedMove({ tables }: Storage): Promise<void> {
  if ((await tables.progress.get({ job: MOVE_JOB }))?.done !== false) return;
  throw new Error("A move into this cluster is not finished. Run `lowtide migrate` again, and it will go on.");
}

/** The embedded install, whatever else the settings name. It is refused while a server is using it. */
export function openExistingEmbedded({ dataDir }: Settings, now: () => number): Storage {
  const path = databasePath(dataDir);
  if (!existsSync(path)) throw new Error(`There is no ${path}. Set LOWTIDE_DATA_DIR to the embedded install's folder.`);
  return openSqlite({ path, now, serving: true });
}
