import * as z from "zod";
import { commonestCurrency, compare } from "../../groups/compare.ts";
import { currentRates } from "../../groups/exchange-rates.ts";
import {
  createGroup,
  deleteGroup,
  editGroup,
  getGroup,
  groupNameField,
  listGroups,
  MOST_IN_A_GROUP,
} from "../../groups/manage-groups.ts";
import { suggestGroups } from "../../groups/suggest-groups.ts";
import { byId, currencyField, idField } from "../../runtime/fields.ts";
import { listWatches } from "../../watches/manage-watches.ts";
import { pageOutput } from "../paging.ts";
import { router, userProcedure } from "../trpc.ts";
import { listingSchema, viewListings } from "../views/listing-view.ts";

const listingIdsField = z.array(idField).max(MOST_IN_A_GROUP, `can name ${MOST_IN_A_GROUP} listings`);

const groupSchema = z.object({ id: z.string(), name: z.string(), listingIds: z.array(z.string()) });
const comparisonSchema = groupSchema.extend({
  currency: z.string().nullable().describe("The currency that its listings are compared in."),
  ratesDate: z.string().nullable().describe("The day of the ECB's rates. Null when none was needed or could be had."),
  members: z
    .array(
      z.object({
        listing: listingSchema,
        priceMinor: z.number().nullable().describe("In its own currency. Null unless it can be bought new, now."),
        rate: z.number().nullable().describe("Minor units of the group's currency for one of its own."),
        comparedMinor: z.number().nullable().describe("In the group's currency. Null when it is not ranked."),
        estimate: z.boolean(),
        cheapest: z.boolean(),
      }),
    )
    .describe("Cheapest first."),
});
const suggestionSchema = groupSchema.omit({ id: true }).extend({
  gtin: z.string(),
  groupId: z.string().nullable().describe("The group to add them to. Null: make one."),
});

export const groupsRouter = router({
  list: userProcedure
    .meta({ rest: "GET /groups", summary: "Your groups of listings" })
    .output(pageOutput(groupSchema))
    .query(async ({ ctx: { context, user } }) => ({ items: await listGroups(context, user.id), nextCursor: null })),

  suggestions: userProcedure
    .meta({ rest: "GET /group-suggestions", summary: "Listings that you watch and that share a GTIN" })
    .output(pageOutput(suggestionSchema))
    .query(async ({ ctx: { context, user } }) => {
      const [watches, groups] = await Promise.all([listWatches(context, user.id), listGroups(context, user.id)]);
      const ids = [...new Set(watches.map(({ listingId }) => listingId))];
      const listings = await context.storage.tables.listings.getMany(ids.map((id) => ({ id })));
      return {
        items: suggestGroups(
          listings.flatMap((listing) => listing ?? []),
          groups,
        ),
        nextCursor: null,
      };
    }),

  get: userProcedure
    .meta({ rest: "GET /groups/{id}", summary: "A group's offers, compared" })
    .input(byId)
    .output(comparisonSchema)
    .query(async ({ ctx, input: { id } }) => {
      const group = await getGroup(ctx.context, { userId: ctx.user.id, id });
      const offers = [...(await viewListings(ctx.context, group.listingIds)).values()].map((listing) => ({
        listing,
        currency: listing.currency,
        priceMinor: listing.offers.new?.priceMinor ?? null,
      }));
      const currency = group.currency ?? commonestCurrency(offers);
      const isMixed = offers.some((offer) => (offer.currency ?? currency) !== currency);
      const rates = isMixed ? await currentRates(ctx) : undefined;
      return { ...group, currency, ratesDate: rates?.date ?? null, members: compare(offers, currency, rates?.perEuro) };
    }),

  create: userProcedure
    .meta({ rest: "POST /groups", summary: "Group listings of one product" })
    .input(z.strictObject({ name: groupNameField, listingIds: listingIdsField, currency: currencyField.optional() }))
    .output(groupSchema)
    .mutation(({ ctx: { context, user }, input }) => createGroup(context, user.id, input)),

  edit: userProcedure
    .meta({ rest: "PATCH /groups/{id}", summary: "Rename a group, or change its currency or listings" })
    .input(
      z.strictObject({
        id: idField,
        name: groupNameField.optional(),
        currency: currencyField.nullish(),
        add: listingIdsField.optional(),
        remove: listingIdsField.optional(),
      }),
    )
    .output(groupSchema)
    .mutation(({ ctx: { context, user }, input: { id, ...edit } }) =>
      editGroup(context, { userId: user.id, id }, edit),
    ),

  delete: userProcedure
    .meta({ rest: "DELETE /groups/{id}", summary: "Delete a group. Its watches stay" })
    .input(byId)
    .mutation(({ ctx: { context, user }, input: { id } }) => deleteGroup(context, { userId: user.id, id })),
});
