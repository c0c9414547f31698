import { SERIES } from "@lowtide/shared";
import type { Statistics } from "@lowtide/shared/statistics";
import * as z from "zod";
import { readRecentPrices, readSparkline } from "../../history/overview.ts";
import type { History } from "../../history/read-history.ts";
import { gapField, idField, timeField } from "../../runtime/fields.ts";
import { listWatches } from "../../watches/manage-watches.ts";
import { historyInput, historyReply, seriesInput, statisticsReply } from "../chart-replies.ts";
import { pageInput, pageOutput, toPage } from "../paging.ts";
import { publicProcedure, router, userProcedure } from "../trpc.ts";

const MOST_SPARKLINES = 100;

const minor = z.number().nullable();
const gap = gapField.nullable();
const seriesKey = z.object({ listingId: idField, series: z.enum(SERIES).default("new") });

export const pointSchema = z.object({
  at: timeField.describe("For a day, week or month: its start, in UTC."),
  priceMinor: minor.describe("Null in a gap. For a day, week or month: its last price."),
  gap,
  source: z.string(),
  reason: z.string().optional(),
  minMinor: minor.optional(),
  maxMinor: minor.optional(),
  closeMinor: minor.optional(),
  meanMinor: minor.optional().describe("Weighted by time, with gaps left out."),
  closingGap: gap.optional().describe("The gap that the day, week or month ended in."),
});

export const historyRouter = router({
  get: publicProcedure
    .meta({ rest: "GET /listings/{id}/history", summary: "A series' prices over time" })
    .input(historyInput)
    .output(z.object({ currency: z.string().nullable(), points: z.array(pointSchema) }))
    .query(async ({ ctx, input }): Promise<History> => JSON.parse((await historyReply(ctx, input)).json)),

  statistics: publicProcedure
    .meta({ rest: "GET /listings/{id}/statistics", summary: "Lows, highs, a verdict and a suggested target" })
    .input(seriesInput)
    .query(
      async ({ ctx, input }): Promise<Statistics & { currency: string | null }> =>
        JSON.parse((await statisticsReply(ctx, input)).json),
    ),

  sparklines: userProcedure
    .meta({ rest: "POST /sparklines", summary: "The last 90 days' closing prices of several series" })
    .input(z.object({ items: z.array(seriesKey).max(MOST_SPARKLINES) }))
    .output(z.object({ items: z.array(seriesKey.extend({ closes: z.array(minor) })) }))
    .query(async ({ ctx, input }) => ({
      items: await Promise.all(input.items.map((key) => readSparkline(ctx.context, key))),
    })),

  watched: userProcedure
    .meta({ rest: "GET /watched-prices", summary: "The previous price and the 90-day low and high, for each watch" })
    .input(pageInput)
    .output(pageOutput(z.object({ watchId: z.string(), previousMinor: minor, lowMinor: minor, highMinor: minor })))
    .query(async ({ ctx: { context, user }, input: { cursor, limit } }) => {
      const watches = await listWatches(context, user.id, { after: cursor ?? undefined, limit: limit + 1 });
      const { items, nextCursor } = toPage(watches, limit, ({ id }) => id);
      const prices = await readRecentPrices(context, items);
      return { items: prices.map((recent, index) => ({ watchId: items[index]?.id as string, ...recent })), nextCursor };
    }),
});
