import type { Settings } from "../runtime/settings.ts";
import { databasePath, openSqlite } from "./sqlite/open-sqlite.ts";
import type { Storage } from "./storage.ts";

/** Opens the storage that the settings name, and applies its migrations. */
export async function openStorage(settings: Settings, { serving }: { serving: boolean }): Promise<Storage> {
  return openSqlite({ path: databasePath(settings.dataDir), serving });
}
