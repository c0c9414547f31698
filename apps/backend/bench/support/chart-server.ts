// Lowtide's API or, given BARE_BODY, a bare Fastify. It tells its parent its port, and its CPU time when asked.
import fastify from "fastify";
import { startServer } from "../../src/api/start-server.ts";
import { parseSettings } from "../../src/runtime/settings.ts";

async function startBare(body: string): Promise<number> {
  const app = fastify().get("/api/v1/listings/:id/history", (_request, reply) => {
    reply.type("application/json").send(body);
  });
  return Number(new URL(await app.listen({ host: "127.0.0.1", port: 0 })).port);
}

const { BARE_BODY: body } = process.env;
process.send(
  body ? await startBare(body) : (await startServer({ settings: parseSettings(process.env), roles: ["api"] })).port,
);
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1e6);
});
process.on("disconnect", () => process.exit());
