// Chart reads are most of all requests, so they have plain routes, which send the cached bytes as they are.
import type { FastifyInstance, FastifyRequest } from "fastify";
import type * as z from "zod";
import type { Reply } from "../history/reply-cache.ts";
import type { Services } from "../runtime/services.ts";
import { INTEREST_INTERVAL, storeInterest } from "../schedule/interest.ts";
import { admit } from "./admit.ts";
import { historyInput, historyReply, seriesInput, statisticsReply } from "./chart-replies.ts";
import { REST_PREFIX } from "./rest-calls.ts";
import { sendCached } from "./send-cached.ts";
import type { ApiContext } from "./trpc.ts";

export function serveHistory(app: FastifyInstance, services: Services): void {
  const route = <Input>(
    name: string,
    input: z.ZodType<Input>,
    read: (api: ApiContext, input: Input) => Promise<Reply>,
  ) =>
    app.get(`${REST_PREFIX}/listings/:id/${name}`, async (request, reply) => {
      const api = await admit(services, { request, reply, isFrequent: true });
      return sendCached(request, reply, await read(api, input.parse(fieldsOf(request))));
    });
  route("history", historyInput, historyReply);
  route("statistics", seriesInput, statisticsReply);

  const { context } = services;
  const storing = setInterval(() => {
    storeInterest(context).catch((error) => context.logger.warn({ err: error }, "Chart views were not stored"));
  }, INTEREST_INTERVAL).unref();
  app.addHook("onClose", async () => clearInterval(storing));
}

/** An empty parameter counts as absent, as in every other call. */
function fieldsOf({ params, query }: FastifyRequest): object {
  const { series, range, granularity } = query as Record<string, unknown>;
  const { id } = params as { id: string };
  return { id, series: series || undefined, range: range || undefined, granularity: granularity || undefined };
}
