import { BROWSER_SOURCE, MAX_MINOR, SERIES } from "@lowtide/shared";
import * as z from "zod";
import { deletePrivatePoints, keepSeenPrice, readPrivateLines } from "../../history/private-points.ts";
import { byId, currencyField, idField } from "../../runtime/fields.ts";
import { spend } from "../../runtime/limits.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { getWatch } from "../../watches/manage-watches.ts";
import { pageOutput } from "../paging.ts";
import { readableListing } from "../readable-listing.ts";
import { router, userProcedure } from "../trpc.ts";
import { pointSchema } from "./history.ts";

const KEEPS = { name: "kept-prices", points: 60, seconds: 60, reached: "You can keep prices from 60 pages a minute." };

const lineSchema = z.object({
  series: z.enum(SERIES),
  source: z.string().describe("`browser`, or the tracker that they were imported from."),
  currency: z.string(),
  points: z.array(pointSchema),
});
const seenInput = z.strictObject({
  id: idField,
  currency: currencyField,
  offers: z.partialRecord(
    z.enum(SERIES),
    z.union([z.int().min(1).max(MAX_MINOR), z.enum(["out_of_stock", "no_offer"])]),
  ),
});

export const privatePointsRouter = router({
  list: userProcedure
    .meta({ rest: "GET /listings/{id}/private-points", summary: "The prices of a listing that only you see" })
    .input(byId)
    .output(pageOutput(lineSchema))
    .query(async ({ ctx: { context, user }, input }) => ({
      items: await readPrivateLines(context, { userId: user.id, listingId: input.id }),
      nextCursor: null,
    })),

  keep: userProcedure
    .meta({ rest: "POST /watches/{id}/private-points", summary: "Keep what your browser sees on a watched listing" })
    .input(seenInput)
    .mutation(async ({ ctx, input: { id, currency, offers } }) => {
      const { context, user } = ctx;
      await spend(context.storage, KEEPS, { key: user.id });
      const { listingId } = await getWatch(context, { userId: user.id, id });
      const listing = await readableListing(ctx, listingId);
      if ((listing.currency ?? currency) !== currency) {
        throw new Refusal("invalid", `That price is in ${currency}, and this listing's are in ${listing.currency}.`);
      }
      for (const series of SERIES) {
        const line = { userId: user.id, listingId, series, source: BROWSER_SOURCE, currency };
        if (offers[series] !== undefined) await keepSeenPrice(context, line, offers[series]);
      }
    }),

  delete: userProcedure
    .meta({ rest: "DELETE /listings/{id}/private-points", summary: "Delete your private prices of a listing" })
    .input(z.object({ id: idField, source: z.string().max(100).optional() }))
    .mutation(({ ctx: { context, user }, input: { id, source } }) =>
      deletePrivatePoints(context, { userId: user.id, listingId: id, source }),
    ),
});
