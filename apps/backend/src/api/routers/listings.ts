import * as z from "zod";
import { countLinks } from "../../accounts/quotas.ts";
import { findListing } from "../../rules/find-listing.ts";
import { byId } from "../../runtime/fields.ts";
import { spend } from "../../runtime/limits.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { requestCheck } from "../../schedule/request-check.ts";
import { addListing } from "../../watches/add-listing.ts";
import { readableListing } from "../readable-listing.ts";
import { type ApiContext, publicProcedure, router, userProcedure } from "../trpc.ts";
import { type ListingView, listingSchema, viewListings } from "../views/listing-view.ts";

export const linkField = z.string().max(10_000).describe("A product link, or text that holds one.");

export const listingsRouter = router({
  add: userProcedure
    .meta({ rest: "POST /listings", summary: "Find or add the listing that a link names" })
    .input(z.object({ url: linkField }))
    .output(listingSchema)
    .mutation(async ({ ctx, input }) => {
      await countLinks(ctx.context, ctx.user, 1);
      const listing = await addListing(ctx.context, await findListing(ctx, input.url));
      return viewOne(ctx, listing.id);
    }),

  get: publicProcedure
    .meta({ rest: "GET /listings/{id}", summary: "A listing and its prices" })
    .input(byId)
    .output(listingSchema)
    .query(async ({ ctx, input }) => viewOne(ctx, (await readableListing(ctx, input.id)).id)),

  check: userProcedure
    .meta({ rest: "POST /listings/{id}/check", summary: "Ask for a check ahead of the queue" })
    .input(byId)
    .output(z.object({ queued: z.literal(true) }))
    .mutation(async ({ ctx, input }) => {
      const { settings, storage } = ctx.context;
      const points = settings.manualChecks;
      await readableListing(ctx, input.id);
      if (points === 0) throw new Refusal("too_many", "This server takes no manual checks (LOWTIDE_MANUAL_CHECKS).");
      const reached = `You can ask for ${points} checks a minute.`;
      await spend(storage, { name: "manual-checks", points, seconds: 60, reached }, { key: ctx.user.id });
      await requestCheck(ctx.context, [input.id]);
      return { queued: true as const };
    }),
});

async function viewOne({ context }: ApiContext, id: string): Promise<ListingView> {
  return (await viewListings(context, [id])).get(id) as ListingView;
}
