import type { AddressInfo } from "node:net";
import { SECOND } from "@lowtide/shared";
import type { FastifyInstance } from "fastify";
import { newSetupLink } from "../accounts/first-admin.ts";
import { type ContextOptions, openContext } from "../runtime/open-context.ts";
import { PROCESS_ROLES, type ProcessRole, runRoles } from "../runtime/roles.ts";
import { createServices, type Services } from "../runtime/services.ts";
import type { Settings } from "../runtime/settings/settings.ts";
import type { Transport } from "../sources/guarded-client.ts";
import { createApp } from "./create-app.ts";

const REQUEST_GRACE = 3 * SECOND;

export interface ServerOptions extends Omit<ContextOptions, "serving"> {
  settings: Settings;
  roles?: readonly ProcessRole[];
  transport?: Transport;
  /** The folder of the built web app. */
  webRoot?: string;
  /** False leaves the port to another process. */
  listens?: boolean;
}

export interface Server {
  /** The public address. */
  url: string;
  /** The port that it listens on. */
  port: number;
  /** False if another process has that port. */
  listens: boolean;
  /** Makes the first admin. Absent once there is one, and without the `api` role. */
  setupLink?: string;
  services: Services;
  /** Rejects if a role's loops end with a fault. */
  running: Promise<void>;
  /** Lets the work in hand end, then closes everything. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { roles = PROCESS_ROLES, transport, webRoot, listens = true } = options;
  // Its port and public address are settled once it listens.
  const settings = { ...options.settings };
  const context = await openContext(settings, { ...options, serving: true });
  const services = createServices(context, transport);
  const app = createApp(services);
  const stopping = new AbortController();
  let running = Promise.resolve();
  let stopped: Promise<void> | undefined;

  async function stop(): Promise<void> {
    stopping.abort();
    const cutOff = setTimeout(() => app.server.closeAllConnections(), REQUEST_GRACE);
    await Promise.allSettled([app.close(), running]);
    clearTimeout(cutOff);
    await services.close();
    await context.storage.close();
  }

  try {
    const servesApi = roles.includes("api");
    if (servesApi) await (await import("./serve-api.ts")).serveApi(app, services, webRoot);
    if (listens) {
      await listen(app, settings).catch((error: Error) => {
        // Several workers may share a machine and its settings. Their work needs no port.
        if (servesApi) throw error;
        context.logger.warn(`${error.message} This process serves no /healthz and no /metrics.`);
      });
    }
    const setupLink = servesApi ? await newSetupLink(context) : undefined;
    running = runRoles(services, roles, stopping.signal);
    return {
      url: settings.publicUrl,
      port: settings.port,
      listens: app.server.listening,
      setupLink,
      services,
      running,
      stop: () => (stopped ??= stop()),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(app: FastifyInstance, settings: Settings): Promise<void> {
  const { host, port } = settings;
  await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "EADDRINUSE") {
      throw new Error(`Port ${port} on ${host} is in use. Stop what uses it, or set LOWTIDE_PORT.`, { cause });
    }
    if (!cause.syscall) throw cause;
    throw new Error(`Cannot listen on ${host}:${port} (${cause.code}). Check LOWTIDE_HOST and LOWTIDE_PORT.`, {
      cause,
    });
  });
  settings.port = (app.server.address() as AddressInfo).port;
  settings.publicUrl = settings.publicUrl.replace(/:0$/, `:${settings.port}`);
}
