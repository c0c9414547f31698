import { constants } from "node:zlib";
import fastifyCompress from "@fastify/compress";
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { admit, type Exchange } from "./admit.ts";
import { noteFailure } from "./note-failure.ts";
import { describeApi } from "./openapi.ts";
import { PLAIN_ROUTES } from "./plain-routes.ts";
import { serveRest } from "./rest.ts";
import { REST_PREFIX } from "./rest-calls.ts";
import { type AppRouter, appRouter } from "./router.ts";
import { serveWebApp, WEB_BUILD } from "./web-app.ts";

const MOST_CALLS_IN_A_BATCH = 50;
const PREFLIGHT = {
  "access-control-allow-origin": "*",
  "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
  "access-control-allow-headers": "authorization, content-type, if-none-match, trpc-accept",
  "access-control-max-age": "7200",
};

/** What the `api` role serves. */
export async function serveApi(app: FastifyInstance, services: Services, webRoot = WEB_BUILD): Promise<void> {
  await app.register(fastifyCompress, {
    threshold: 4096,
    encodings: ["br", "gzip"],
    globalDecompression: false,
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } },
  });
  app.addHook("onRequest", (request, reply, done) => {
    if (request.method === "OPTIONS") reply.headers(PREFLIGHT).status(204).send();
    else done();
  });
  for (const serve of PLAIN_ROUTES) await app.register(async (scope) => serve(scope, services));
  await app.register(async (scope) => {
    readJsonBodies(scope);
    serveRest(scope, services, appRouter);
    let description: object | undefined;
    scope.get(`${REST_PREFIX}/openapi.json`, async () => {
      description ??= describeApi(appRouter, services.context.settings.publicUrl);
      return description;
    });
  });
  await app.register(fastifyTRPCPlugin, { prefix: "/trpc", trpcOptions: trpcOptions(services) });
  await serveWebApp(app, webRoot);
}

function trpcOptions(services: Services): FastifyTRPCPluginOptions<AppRouter>["trpcOptions"] {
  const exchanges = new WeakMap<object, Exchange>();
  return {
    router: appRouter,
    maxBatchSize: MOST_CALLS_IN_A_BATCH,
    // Lets a query with a long input come as a POST.
    allowMethodOverride: true,
    createContext({ req: request, res: reply, info }) {
      exchanges.set(request, { request, reply });
      return admit(services, { request, reply, calls: info.calls.length });
    },
    onError({ error, req: request }) {
      const exchange = exchanges.get(request);
      if (exchange) noteFailure(services.context, exchange, error);
    },
  };
}

/** Many clients name JSON as the type of a request with no body. */
function readJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) =>
    text === "" ? done(null, undefined) : parse(request, text, done),
  );
  app.addContentTypeParser<string>("*", { parseAs: "string" }, (_request, text, done) =>
    done(text === "" ? null : new Refusal("invalid", "Send the body as JSON, with Content-Type: application/json.")),
  );
}
