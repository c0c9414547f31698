import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import type { Servers } from "./keyspace-pool.ts";

export interface FreshStorage {
  /** Settings to lay over `process.env`, or to give to `parseSettings`. */
  environment: { LOWTIDE_DATA_DIR: string; LOWTIDE_REDIS_URL: string; LOWTIDE_CQL_URL: string };
  /** Call it when everything that used the storage has stopped. */
  release(): void;
}

/** The cluster that the tests were started on, if any. */
export const serversUnderTest: Servers | undefined = parseSettings(process.env).cluster;

/** Empty storage of the kind under test, or on the given servers. It needs no test runner. */
export async function freshStorage(servers = serversUnderTest): Promise<FreshStorage> {
  const keyspace = servers && (await (await import("./keyspace-pool.ts")).takeKeyspace(servers));
  const folder = mkdtempSync(join(tmpdir(), "lowtide-data-"));
  return {
    environment: {
      LOWTIDE_DATA_DIR: folder,
      LOWTIDE_REDIS_URL: keyspace?.redisUrl ?? "",
      LOWTIDE_CQL_URL: keyspace?.cqlUrl ?? "",
    },
    release() {
      keyspace?.release();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
