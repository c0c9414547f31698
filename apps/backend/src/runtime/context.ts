import type { Logger } from "pino";
import type { Storage } from "../storage/storage.ts";
import type { Settings } from "./settings/settings.ts";

/** What every stage is given. */
export interface Context {
  settings: Settings;
  storage: Storage;
  /** Unix ms. */
  now: () => number;
  logger: Logger;
}
