import type { Settings } from "../runtime/settings.ts";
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
  return openCluster({ ...settings.cluster, now });
}
