import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { Context } from "../../src/runtime/context.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { openStorage } from "../../src/storage/open-storage.ts";
import { openSqlite } from "../../src/storage/sqlite/open-sqlite.ts";
import { freshStorage, serversUnderTest } from "./fresh-storage.ts";

/** A context on empty storage of the kind under test. It is closed when the test ends. */
export async function testContext({ environment = {}, now = Date.now, servers = serversUnderTest } = {}) {
  const fresh = servers && (await freshStorage(servers));
  onTestFinished(() => fresh?.release());
  const settings = parseSettings({ LOWTIDE_SITE_RATE: "1000", ...fresh?.environment, ...environment });
  const logger = pino({ level: process.env.LOWTIDE_LOG_LEVEL ?? "silent" });
  if (fresh) return anotherProcess({ settings, now, logger });
  const storage = openSqlite({ path: ":memory:", now });
  onTestFinished(() => storage.close());
  return { settings, storage, now, logger } satisfies Context;
}

/** A context with its own connections to the storage that the settings name. It is closed when the test ends. */
export async function anotherProcess({ settings, now, logger }: Omit<Context, "storage">): Promise<Context> {
  const storage = await openStorage(settings, { serving: false, now });
  onTestFinished(() => storage.close());
  return { settings, storage, now, logger };
}
