// Every extension asks for the rules, so they have a plain route that a CDN can cache.
import { hash } from "node:crypto";
import type { FastifyInstance } from "fastify";
import type { Reply } from "../history/reply-cache.ts";
import { serveRules } from "../rules/publish.ts";
import type { RulesInForce } from "../rules/rules-in-force.ts";
import type { Services } from "../runtime/services.ts";
import { admit } from "./admit.ts";
import { REST_PREFIX } from "./rest-calls.ts";
import { sendCached } from "./send-cached.ts";

export function serveRuleBundles(app: FastifyInstance, services: Services): void {
  const replies = new WeakMap<RulesInForce, Omit<Reply, "expiresAt">>();
  app.get(`${REST_PREFIX}/rules/bundles`, async (request, reply) => {
    await admit(services, { request, reply });
    const rules = await services.rules.current();
    let made = replies.get(rules);
    if (!made) {
      const json = JSON.stringify(await serveRules(services.context, rules));
      made = { json, etag: `"${hash("sha256", json, "base64url")}"`, isPublic: true };
      replies.set(rules, made);
    }
    return sendCached(request, reply, made);
  });
}
