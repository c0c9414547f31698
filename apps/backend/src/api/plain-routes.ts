import type { FastifyInstance } from "fastify";
import type { Services } from "../runtime/services.ts";
import { serveChannelRoutes } from "./channel-routes.ts";
import { serveExtensionBuilds } from "./extension-builds.ts";
import { serveHistory } from "./serve-history.ts";
import { serveOidc } from "./serve-oidc.ts";
import { serveReports } from "./serve-reports.ts";
import { serveRuleBundles } from "./serve-rules.ts";
import { serveTransfer } from "./serve-transfer.ts";

/**
 * Routes that are no procedure, or are a procedure's hot path. Each has its own Fastify scope.
 * One that serves the API calls `admit` first, and one that throws a `Refusal` answers as a procedure does.
 */
export const PLAIN_ROUTES: ((app: FastifyInstance, services: Services) => void | Promise<void>)[] = [
  serveChannelRoutes,
  serveExtensionBuilds,
  serveHistory,
  serveReports,
  serveOidc,
  serveRuleBundles,
  serveTransfer,
];
