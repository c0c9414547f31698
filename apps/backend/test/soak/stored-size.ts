import { existsSync, statSync } from "node:fs";
import { scanPages } from "../../src/storage/access.ts";
import { databasePath } from "../../src/storage/embedded-file.ts";
import { withRedisKeys } from "../support/keyspace-pool.ts";

/** What the install holds now, by name: the rows of each table, and the files or the keys in Redis. */
export async function storedSize({ storage, settings }) {
  const sizes = { "rows as JSON, KB": 0 };
  for (const [name, table] of Object.entries(storage.tables)) {
    const rows = (await Array.fromAsync(scanPages(table))).flat();
    if (rows.length === 0) continue;
    sizes[`${name}, rows`] = rows.length;
    sizes["rows as JSON, KB"] += JSON.stringify(rows).length / 1024;
  }
  if (settings.cluster) {
    const bytes = await withRedisKeys(settings.cluster, (client, key) => client.memory("USAGE", key, "SAMPLES", 0));
    return { ...sizes, "Redis, keys": bytes.length, "Redis, KB": bytes.reduce((sum, one) => sum + one, 0) / 1024 };
  }
  const kilobytes = (path) => (existsSync(path) ? statSync(path).size / 1024 : 0);
  const path = databasePath(settings.dataDir);
  return { ...sizes, "file, KB": kilobytes(path), "journal, KB": kilobytes(`${path}-wal`) };
}
