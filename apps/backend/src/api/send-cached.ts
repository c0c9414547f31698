import type { FastifyReply, FastifyRequest } from "fastify";
import type { Reply } from "../history/reply-cache.ts";

const JSON_TYPE = "application/json; charset=utf-8";
// A CDN gives one copy to every origin.
const PUBLIC = { "content-type": JSON_TYPE, "cache-control": "public, max-age=60", "access-control-allow-origin": "*" };
const PRIVATE = { "content-type": JSON_TYPE, "cache-control": "private, max-age=60", vary: "authorization, cookie" };

export function sendCached(
  request: FastifyRequest,
  reply: FastifyReply,
  { json, etag, isPublic }: Omit<Reply, "expiresAt">,
): FastifyReply {
  // Weak, since the same reply may be sent compressed or not.
  reply.headers(isPublic ? PUBLIC : PRIVATE).header("etag", `W/${etag}`);
  const known = request.headers["if-none-match"];
  return known === "*" || known?.includes(etag) ? reply.status(304).send() : reply.send(json);
}
