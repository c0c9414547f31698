// Lowtide's API or, given BARE_BODY, a bare Fastify. It tells its parent its port, and when asked its CPU time or checks.
import fastify from "fastify";
import { startServer } from "../../src/api/start-server.ts";
import { runRoles } from "../../src/runtime/roles.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { instantSources, storedChecks } from "./instant-sources.ts";

async function startBare(body: string): Promise<number> {
  const app = fastify().get("/api/v1/listings/:id/history", (_request, reply) => {
    reply.type("application/json").send(body);
  });
  return Number(new URL(await app.listen({ host: "127.0.0.1", port: 0 })).port);
}

const { BARE_BODY: body } = process.env;
const server = body ? undefined : await startServer({ settings: parseSettings(process.env), roles: ["api"] });
const sources = instantSources(0.04);
process.send(server?.port ?? (await startBare(body)));
process.on("message", (question) => {
  if (question === "start") {
    void runRoles({ ...server.services, sources }, ["checker", "matcher"], new AbortController().signal);
  }
  const { user, system } = process.cpuUsage();
  process.send(question === "time" ? (user + system) / 1e6 : storedChecks());
});
process.on("disconnect", () => process.exit());
