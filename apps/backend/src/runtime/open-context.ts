import type { Logger } from "pino";
import { openStorage } from "../storage/open-storage.ts";
import type { Context } from "./context.ts";
import { createLogger } from "./monitoring/logger.ts";
import type { Settings } from "./settings/settings.ts";

export interface ContextOptions {
  serving: boolean;
  now?: () => number;
  logger?: Logger;
}

/** The caller closes its storage. */
export async function openContext(settings: Settings, options: ContextOptions): Promise<Context> {
  const { serving, now = Date.now, logger = createLogger(settings) } = options;
  return { settings, now, logger, storage: await openStorage(settings, { serving, now }) };
}
