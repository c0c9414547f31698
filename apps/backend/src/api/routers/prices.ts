// Correcting one listing's prices.

import { pricePickSchema } from "@lowtide/extractors";
import * as z from "zod";
import { settlePending } from "../../detect/settle-pending.ts";
import { mayConfirm, requireMayConfirm } from "../../health/may-confirm.ts";
import { storedPoints, strikePoint } from "../../health/retract-points.ts";
import { inspectPage } from "../../rules/inspect-page.ts";
import { clearPick, setPick } from "../../rules/picks.ts";
import { byId, currencyField, isoTime, timeField, timeInput } from "../../runtime/fields.ts";
import { seriesInput } from "../chart-replies.ts";
import { readableListing } from "../readable-listing.ts";
import { router, userProcedure } from "../trpc.ts";

const statusSchema = z.object({
  mayConfirm: z.boolean().describe("Whether you may confirm, pick and strike out this listing's prices."),
  doubt: z.enum(["unsure", "variants"]).nullable().describe("Why a person should pick the price."),
  picked: z.boolean(),
  unitPrice: z.object({ price: z.string(), unit: z.string() }).nullable(),
});
const optionsSchema = z.object({
  problem: z.string().nullable().describe("Why no price was chosen."),
  candidates: z.array(
    z.object({
      price: z.string(),
      currency: z.string().nullable(),
      method: z.string(),
      context: z.string().describe("The text around it."),
      chosen: z.boolean(),
      why: z.string(),
      pick: pricePickSchema,
    }),
  ),
  variants: z.array(
    z.object({
      label: z.string(),
      url: z.string().nullable().describe("Add this link to watch the variant as a listing of its own."),
      price: z.string().nullable(),
      pick: pricePickSchema.optional(),
    }),
  ),
});
const struckSchema = z.object({
  at: timeField,
  priceMinor: z.number().nullable(),
  gap: z.string().nullable(),
  ruleVersion: z.string().nullable(),
  retractedAt: timeField,
});

export const pricesRouter = router({
  status: userProcedure
    .meta({
      rest: "GET /listings/{id}/reading",
      summary: "Whether the price needs a pick, and whether you may give it",
    })
    .input(byId)
    .output(statusSchema)
    .query(async ({ ctx, input }) => {
      const { id, doubt, pick, unitPrice } = await readableListing(ctx, input.id);
      return {
        mayConfirm: await mayConfirm(ctx.context, ctx.user, id),
        doubt: pick ? null : (doubt ?? null),
        picked: pick !== undefined,
        unitPrice: unitPrice ?? null,
      };
    }),

  inspect: userProcedure
    .meta({ rest: "POST /listings/{id}/inspect", summary: "Fetch the page, and list its prices and variants" })
    .input(byId)
    .output(optionsSchema)
    .mutation(async ({ ctx, input }) => inspectPage(ctx, await readableListing(ctx, input.id), ctx.user.id)),

  pick: userProcedure
    .meta({ rest: "PUT /listings/{id}/pick", summary: "Say which of the page's prices is the right one" })
    .input(
      byId.extend({
        pick: pricePickSchema.nullable().describe("Null leaves it to the reader again."),
        currency: currencyField.optional().describe("Needed when neither the listing nor the candidate has one."),
      }),
    )
    .mutation(async ({ ctx, input: { id, pick, currency } }) => {
      const listing = await readableListing(ctx, id);
      await requireMayConfirm(ctx.context, ctx.user, id);
      await (pick ? setPick(ctx.context, listing, pick, currency) : clearPick(ctx.context, listing));
    }),

  settle: userProcedure
    .meta({ rest: "POST /listings/{id}/pending", summary: "Confirm or reject a pending price" })
    .input(seriesInput.extend({ priceMinor: z.int().min(0), confirm: z.boolean() }))
    .mutation(async ({ ctx, input: { id, ...verdict } }) => {
      await requireMayConfirm(ctx.context, ctx.user, id);
      await settlePending(ctx.context, { listingId: id, ...verdict });
    }),

  strike: userProcedure
    .meta({ rest: "POST /listings/{id}/struck", summary: "Strike out a point of the history, or restore it" })
    .input(seriesInput.extend({ at: timeInput, struck: z.boolean().default(true) }))
    .mutation(async ({ ctx, input: { id, series, at, struck } }) => {
      await requireMayConfirm(ctx.context, ctx.user, id);
      await strikePoint(ctx.context, { listingId: id, series, at }, struck);
    }),

  struck: userProcedure
    .meta({ rest: "GET /listings/{id}/struck", summary: "The points that were struck out or retracted" })
    .input(seriesInput)
    .output(z.object({ items: z.array(struckSchema), nextCursor: z.null() }))
    .query(async ({ ctx, input: { id, series } }) => {
      await readableListing(ctx, id);
      const points = await storedPoints(ctx.context, { listingId: id, series });
      const items = points.flatMap(({ at, priceMinor, gap, ruleVersion = null, retractedAt }) =>
        retractedAt ? [{ at: isoTime(at), priceMinor, gap, ruleVersion, retractedAt: isoTime(retractedAt) }] : [],
      );
      return { items, nextCursor: null };
    }),
});
