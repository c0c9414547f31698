import { SECOND } from "@lowtide/shared";
import { startServer } from "../api/start-server.ts";
import { PROCESS_ROLES, type ProcessRole } from "../runtime/roles.ts";
import { parseSettings } from "../runtime/settings.ts";

/** Under the 10 s that Docker allows. Work that is cut off is taken up again at the next start. */
const STOP_DEADLINE = 8 * SECOND;

export async function runServe(options: { roles?: string }): Promise<void> {
  const roles = options.roles === undefined ? PROCESS_ROLES : readRoles(options.roles);
  const signalled = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  const server = await startServer({ settings: parseSettings(process.env), roles });
  console.log(`Lowtide is running at ${server.url}`);
  if (server.setupLink) console.log(`Create the first account with this link. It works once:\n${server.setupLink}`);
  try {
    await Promise.race([signalled, server.running.then(() => signalled)]);
  } finally {
    setTimeout(() => process.exit(), STOP_DEADLINE).unref();
    await server.stop();
  }
}

function readRoles(list: string): ProcessRole[] {
  const names = list.split(",").map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !PROCESS_ROLES.some((role) => role === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a role. Choose from ${PROCESS_ROLES.join(", ")}.`);
  return PROCESS_ROLES.filter((role) => names.includes(role));
}
