import type { FastifyInstance } from "fastify";
import { hashSecret } from "../accounts/secrets.ts";
import type { Services } from "../runtime/services.ts";
import { admit } from "./admit.ts";
import { requireRole } from "./trpc.ts";

/** The metrics token needs no storage, so a scrape with it can also report an outage. */
export function serveMetrics(app: FastifyInstance, services: Services): void {
  const { metricsToken } = services.context.settings;
  const expected = metricsToken && hashSecret(`Bearer ${metricsToken}`);
  app.get("/metrics", async (request, reply) => {
    if (hashSecret(request.headers.authorization ?? "") !== expected) {
      requireRole((await admit(services, { request, reply })).caller, "maintainer");
    }
    const { contentType, text } = await (await import("../runtime/monitoring/metrics.ts")).writeMetrics(services);
    return reply.type(contentType).send(text);
  });
}
