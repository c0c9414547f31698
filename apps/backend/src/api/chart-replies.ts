// A series' history and statistics, as the cached bytes that both the plain routes and the procedures answer with.
import { SERIES } from "@lowtide/shared";
import { priceStatistics } from "@lowtide/shared/statistics";
import * as z from "zod";
import { GRANULARITIES } from "../history/periods.ts";
import { historyOf, type OpenSeries, RANGE } from "../history/read-history.ts";
import { type Reply, replyCache } from "../history/reply-cache.ts";
import { idField } from "../runtime/fields.ts";
import { Refusal } from "../runtime/refusal.ts";
import { noteInterest } from "../schedule/interest.ts";
import { readableListing } from "./readable-listing.ts";
import type { ApiContext } from "./trpc.ts";

export const seriesInput = z.object({ id: idField, series: z.enum(SERIES).default("new") });
export const historyInput = seriesInput.extend({
  range: z.string().regex(RANGE, "must be a number of days or years, such as 90d or 2y, or all").default("90d"),
  granularity: z.enum(GRANULARITIES).default("raw"),
});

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
