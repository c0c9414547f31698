// Chart reads are most of all requests, so they have plain routes, which send the cached bytes as they are.
import { SERIES } from "@lowtide/shared";
import { priceStatistics } from "@lowtide/shared/statistics";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import { GRANULARITIES } from "../history/periods.ts";
import { historyOf, type OpenSeries, RANGE } from "../history/read-history.ts";
import { type Reply, replyCache } from "../history/reply-cache.ts";
import { idField } from "../runtime/fields.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { INTEREST_INTERVAL, noteInterest, storeInterest } from "../schedule/interest.ts";
import { admit } from "./admit.ts";
import { readableListing } from "./readable-listing.ts";
import { REST_PREFIX } from "./rest-calls.ts";
import type { ApiContext } from "./trpc.ts";

export const seriesInput = z.object({ id: idField, series: z.enum(SERIES).default("new") });
export const historyInput = seriesInput.extend({
  range: z.string().regex(RANGE, "must be a number of days or years, such as 90d or 2y, or all").default("90d"),
  granularity: z.enum(GRANULARITIES).default("raw"),
});

const JSON_TYPE = "application/json; charset=utf-8";
// A CDN gives one copy to every origin.
const PUBLIC = { "content-type": JSON_TYPE, "cache-control": "public, max-age=60", "access-control-allow-origin": "*" };
const PRIVATE = { "content-type": JSON_TYPE, "cache-control": "private, max-age=60", vary: "authorization, cookie" };

export async function historyReply(api: ApiContext, input: z.infer<typeof historyInput>): Promise<Reply> {
  const name = `${input.range} ${input.granularity}`;
  const reply = await cachedReply(api, input, { name, make: (opened) => historyOf(opened, input) });
  noteInterest(api.context, input.id);
  return reply;
}

export function statisticsReply(api: ApiContext, input: z.infer<typeof seriesInput>): Promise<Reply> {
  const make = async (opened: OpenSeries): Promise<object> => {
    const { currency, points } = await historyOf(opened, { range: "all" });
    return { currency, ...priceStatistics(points, opened.now) };
  };
  return cachedReply(api, input, { name: "statistics", make });
}

async function cachedReply(
  api: ApiContext,
  { id: listingId, series }: z.infer<typeof seriesInput>,
  variant: { name: string; make(opened: OpenSeries): Promise<object> },
): Promise<Reply> {
  const reply = await replyCache(api.context).read({ listingId, series }, variant.name, variant.make);
  if (reply && (reply.isPublic || api.caller)) return reply;
  await readableListing(api, listingId);
  throw new Refusal("not_found", `The listing ${listingId} has only just been added. Ask again.`);
}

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
