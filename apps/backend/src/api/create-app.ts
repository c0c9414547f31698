import { SECOND } from "@lowtide/shared";
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { count } from "../runtime/monitoring/counters.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { explainError } from "./explain-error.ts";
import { noteFailure } from "./note-failure.ts";
import { isOwnHost } from "./origin-rules.ts";
import { securityHeaders } from "./security-headers.ts";
import { serveMetrics } from "./serve-metrics.ts";
import { errorShape } from "./trpc.ts";

const LARGEST_BODY = 1024 * 1024;
/** Probes and scrapers call these by whatever name their network has, and no cookie opens them. */
const ANY_HOST = new Set(["/healthz", "/metrics"]);

/** What every process serves, whatever its roles. */
export function createApp(services: Services): FastifyInstance {
  const { context } = services;
  const { settings } = context;
  const answerError = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    const tooLarge = (error as { code?: string }).code === "FST_ERR_CTP_BODY_TOO_LARGE";
    const most = `${request.routeOptions.bodyLimit / 1024 / 1024} MB`;
    const cause = tooLarge ? new Refusal("too_large", `The request's body is larger than ${most}.`) : error;
    const { status, message } = explainError(cause);
    noteFailure(context, { request, reply }, cause);
    reply.status(status).send(request.url.startsWith("/trpc/") ? { message, error: errorShape(cause) } : { message });
  };
  const app = fastify({
    bodyLimit: LARGEST_BODY,
    requestTimeout: 300 * SECOND,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    routerOptions: { maxParamLength: 4096 },
    frameworkErrors: answerError,
  });
  const headers = securityHeaders(settings);
  // Nearly every request names the same host, and judging a name takes two URL parses.
  let ownHost: string | undefined;
  app.setErrorHandler(answerError);
  app.addHook("onRequest", (request, reply, done) => {
    count("requests");
    reply.headers(headers);
    const { host } = request.headers;
    if (host !== ownHost && isOwnHost(settings, host)) ownHost = host;
    if ((host && host === ownHost) || ANY_HOST.has(request.url)) return done();
    const remedy = "Open that address, or set LOWTIDE_PUBLIC_URL to the one you use.";
    done(new Refusal("forbidden", `This server is ${settings.publicUrl}, not ${host}. ${remedy}`));
  });
  app.get("/healthz", async () => ({ status: "ok" }));
  serveMetrics(app, services);
  return app;
}
