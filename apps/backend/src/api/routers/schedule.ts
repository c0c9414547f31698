import * as z from "zod";
import { hasRole } from "../../accounts/staff.ts";
import { byId, idField, isoTime, timeField, timeInput } from "../../runtime/fields.ts";
import { readBudgetUse } from "../../schedule/budget-use.ts";
import { noteInterest, VIEWS_A_CLICK } from "../../schedule/interest.ts";
import { currentConditions } from "../../schedule/policy.ts";
import { addSale, listSales, removeSale } from "../../schedule/sales.ts";
import type { Sale } from "../../storage/records/schedule.ts";
import { watchesSite } from "../../watches/watches-of-listing.ts";
import { pageOutput } from "../paging.ts";
import { readableListing } from "../readable-listing.ts";
import { maintainerProcedure, router, userProcedure } from "../trpc.ts";

const saleSchema = z.object({
  id: z.string(),
  name: z.string(),
  sites: z.array(z.string()).describe("Empty: every site."),
  from: timeField,
  until: timeField,
  boost: z.number().describe("Listings' values are multiplied by this."),
});

function viewSale(sale: Sale): z.infer<typeof saleSchema> {
  return { ...sale, from: isoTime(sale.from), until: isoTime(sale.until) };
}

export const scheduleRouter = router({
  blocked: userProcedure
    .meta({ rest: "GET /blocked-sites", summary: "Sites that you watch and that have refused checks for an hour" })
    .output(pageOutput(z.object({ site: z.string(), since: timeField, detail: z.string() })))
    .query(async ({ ctx: { context, user } }) => {
      const { blocks } = (await currentConditions(context)).policy;
      const seesAll = hasRole(user, "maintainer");
      const isShown = await Promise.all(blocks.map(({ site }) => seesAll || watchesSite(context, user.id, site)));
      const shown = blocks.filter((_, index) => isShown[index]);
      return { items: shown.map((block) => ({ ...block, since: isoTime(block.since) })), nextCursor: null };
    }),

  alertOpened: userProcedure
    .meta({ rest: "POST /listings/{listingId}/alert-opened", summary: "Say that you followed an alert to the shop" })
    .input(z.object({ listingId: idField }))
    .mutation(async ({ ctx, input }) => {
      noteInterest(ctx.context, (await readableListing(ctx, input.listingId)).id, VIEWS_A_CLICK);
    }),

  usage: maintainerProcedure
    .meta({ rest: "GET /budget", summary: "How the check budget is spent, by source" })
    .query(({ ctx }) => readBudgetUse(ctx.context, ctx.sources)),

  sales: maintainerProcedure
    .meta({ rest: "GET /sales", summary: "Sale windows that are on or still to come" })
    .output(pageOutput(saleSchema))
    .query(async ({ ctx }) => ({ items: (await listSales(ctx.context)).map(viewSale), nextCursor: null })),

  addSale: maintainerProcedure
    .meta({ rest: "POST /sales", summary: "Check more often during a sale" })
    .input(
      z.object({
        name: z.string(),
        from: timeInput.optional(),
        until: timeInput,
        sites: z.array(z.string().max(1000)).max(1000).optional(),
        boost: z.number().optional(),
      }),
    )
    .output(saleSchema)
    .mutation(async ({ ctx, input }) => viewSale(await addSale(ctx.context, input))),

  removeSale: maintainerProcedure
    .meta({ rest: "DELETE /sales/{id}", summary: "Remove a sale window" })
    .input(byId)
    .mutation(({ ctx, input }) => removeSale(ctx.context, input.id)),
});
