import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import { type Server, startServer } from "../api/start-server.ts";
import { PROCESS_ROLES, type ProcessRole } from "../runtime/roles.ts";
import { parseSettings } from "../runtime/settings/settings.ts";
import { applyStagedBackup, databasePath } from "../storage/embedded-file.ts";
import type { Storage } from "../storage/storage.ts";

/** Under the 10 s that Docker allows. Work that is cut off is taken up again at the next start. */
const STOP_DEADLINE = 8 * SECOND;

export async function runServe(options: { roles?: string }): Promise<void> {
  const roles = options.roles === undefined ? PROCESS_ROLES : readRoles(options.roles);
  const settings = parseSettings(process.env);
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
    setTimeout(() => process.exit(), STOP_DEADLINE).unref();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);

  // It goes round again only after `lowtide restore`.
  for (let listens = true; !stopping.signal.aborted;) {
    if (!settings.cluster) applyStagedBackup(databasePath(settings.dataDir));
    const server = await startServer({ settings, roles, listens });
    settings.port = server.port;
    // The port's owner starts again at the same moment, and would end if it found the port taken.
    listens = server.listens;
    announce(server);
    const waiting = untilStopOrRestore(stopping.signal, server.services.context.storage);
    await Promise.race([waiting, server.running.then(() => waiting)])
      .catch((error) => {
        stop();
        throw error;
      })
      .finally(server.stop);
  }
}

function announce({ url, setupLink }: Server): void {
  console.log(`Lowtide is running at ${url}`);
  if (setupLink) console.log(`Create the first account with this link. It works once:\n${setupLink}`);
}

async function untilStopOrRestore(signal: AbortSignal, storage: Storage): Promise<void> {
  do await sleep(SECOND, null, { signal }).catch(() => {});
  while (!signal.aborted && !(await storage.isReplaced().catch(() => false)));
}

function readRoles(list: string): ProcessRole[] {
  const names = list.split(",").map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !PROCESS_ROLES.some((role) => role === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a role. Choose from ${PROCESS_ROLES.join(", ")}.`);
  return PROCESS_ROLES.filter((role) => names.includes(role));
}
