import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../runtime/refusal.ts";

export const WEB_BUILD = fileURLToPath(new URL("../../../web/dist", import.meta.url));
const NOT_A_PAGE = /^\/(?:api|trpc|assets)(?:\/|$)/;

/** The built app. Its router draws every address that is no file and no call. */
export async function serveWebApp(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    suppressWarning: true,
    cacheControl: false,
    // The build names each asset after its content.
    setHeaders(reply, file) {
      const isAsset = file.startsWith(join(root, "assets") + sep);
      reply.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  app.setNotFoundHandler(({ method, url }, reply) => {
    const [path = ""] = url.split("?");
    if ((method !== "GET" && method !== "HEAD") || NOT_A_PAGE.test(path)) {
      throw new Refusal("not_found", `There is no ${method} ${path.slice(0, 200)}. See /api/v1/openapi.json.`);
    }
    if (!existsSync(join(root, "index.html"))) {
      throw new Refusal("not_found", "The web app has not been built. Run `npm run build`.");
    }
    return reply.sendFile("index.html");
  });
}
