import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { Context } from "../../src/runtime/context.ts";
import { parseSettings } from "../../src/runtime/settings.ts";
import { openSqlite } from "../../src/storage/sqlite/open-sqlite.ts";

/** A context on empty storage of the kind under test. It is closed when the test ends. */
export async function testContext({ environment = {}, now = Date.now } = {}): Promise<Context> {
  const settings = parseSettings({ LOWTIDE_SITE_RATE: "1000", ...environment });
  const storage = openSqlite({ path: ":memory:", now });
  onTestFinished(() => storage.close());
  return { settings, storage, now, logger: pino({ level: process.env.LOWTIDE_LOG_LEVEL ?? "silent" }) };
}
