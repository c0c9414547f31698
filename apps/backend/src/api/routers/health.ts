import { SERIES } from "@lowtide/shared";
import * as z from "zod";
import { HOURS_KEPT } from "../../health/health-keeper.ts";
import { listPending } from "../../health/pending-prices.ts";
import { liftQuarantine } from "../../health/quarantine.ts";
import { reportHealth } from "../../health/report.ts";
import { retractVersion, undoRetraction } from "../../health/retract-version.ts";
import { listSweeps } from "../../health/sweeps.ts";
import { byId, isoTime, timeField, timeInput } from "../../runtime/fields.ts";
import { pageOutput } from "../paging.ts";
import { maintainerProcedure, router } from "../trpc.ts";
import { ruleVersionField } from "./rules.ts";

const versionInput = z.object({
  ruleVersion: ruleVersionField,
  site: z.string().min(1).max(300).optional().describe("Absent: all of the rule's sites."),
});
const lineSchema = z.object({
  site: z.string(),
  ruleVersion: z.string(),
  observations: z.number(),
  failures: z.number().describe("Pages that it could not read."),
  contradictions: z.number(),
  successRate: z.number().nullable(),
  contradictionRate: z.number().nullable(),
  quarantine: z
    .object({ cause: z.enum(["contradicted", "collapsed"]), evidence: z.string(), at: timeField })
    .nullable(),
});
const pendingSchema = z.object({
  listingId: z.string(),
  title: z.string().nullable(),
  url: z.string(),
  series: z.enum(SERIES),
  priceMinor: z.number(),
  publishedMinor: z.number().nullable(),
  currency: z.string(),
  method: z.string(),
  ruleVersion: z.string(),
  seenAt: timeField,
});
const retractionSchema = z.object({
  id: z.string(),
  ruleVersion: z.string(),
  sites: z.array(z.string()),
  restore: z.boolean(),
  points: z.number(),
  startedAt: timeField,
  done: z.boolean(),
});

export const healthRouter = router({
  list: maintainerProcedure
    .meta({ rest: "GET /health", summary: "Success and contradiction rates by site and rule version" })
    .input(z.object({ hours: z.int().min(1).max(HOURS_KEPT).default(HOURS_KEPT) }).prefault({}))
    .output(pageOutput(lineSchema))
    .query(async ({ ctx, input }) => ({
      items: (await reportHealth(ctx.context, input.hours)).map(({ quarantine, ...line }) => ({
        ...line,
        quarantine: quarantine && { ...quarantine, at: isoTime(quarantine.at) },
      })),
      nextCursor: null,
    })),

  lift: maintainerProcedure
    .meta({ rest: "POST /health/lift", summary: "Lift a quarantine" })
    .input(versionInput)
    .output(z.object({ sites: z.array(z.string()) }))
    .mutation(async ({ ctx, input }) => ({ sites: await liftQuarantine(ctx.context, input.ruleVersion, input.site) })),

  retract: maintainerProcedure
    .meta({ rest: "POST /health/retractions", summary: "Start to retract a rule version's points, or to restore them" })
    .input(versionInput.extend({ from: timeInput.optional(), restore: z.boolean().optional() }))
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => retractVersion(ctx.context, input)),

  undoRetraction: maintainerProcedure
    .meta({ rest: "DELETE /health/retractions/{id}", summary: "Start to restore the points of a retraction" })
    .input(byId)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => undoRetraction(ctx.context, input.id)),

  retractions: maintainerProcedure
    .meta({ rest: "GET /health/retractions", summary: "The last week's retractions, newest first" })
    .output(pageOutput(retractionSchema))
    .query(async ({ ctx }) => {
      const items = (await listSweeps(ctx.context)).flatMap(({ id, task, count, startedAt, done }) =>
        task.type === "recheck"
          ? []
          : [{ id, ...task, restore: task.type === "restore", points: count, startedAt: isoTime(startedAt), done }],
      );
      return { items: items.reverse(), nextCursor: null };
    }),

  pending: maintainerProcedure
    .meta({ rest: "GET /health/pending", summary: "Prices that wait for a person's word, oldest first" })
    .output(pageOutput(pendingSchema))
    .query(async ({ ctx }) => ({
      items: (await listPending(ctx.context)).map(({ listing: { id, title, url }, seenAt, ...price }) => ({
        listingId: id,
        title,
        url,
        ...price,
        seenAt: isoTime(seenAt),
      })),
      nextCursor: null,
    })),
});
