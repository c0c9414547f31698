import { siteRuleSchema } from "@lowtide/extractors";
import { BUNDLE_ORIGINS, FULL_SHARE, type Release, type ServedRules, versionName } from "@lowtide/extractors/bundle";
import * as z from "zod";
import { listRules } from "../../rules/list-rules.ts";
import { changeRules, serveRules, takeUpBundle } from "../../rules/publish.ts";
import { loadRules } from "../../rules/rule-store.ts";
import { findVersion } from "../../rules/rules-in-force.ts";
import { isoTime, timeField } from "../../runtime/fields.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { maintainerProcedure, publicProcedure, router } from "../trpc.ts";

export const ruleVersionField = z.string().min(1).max(100).describe("Such as amazon@2.");

const shareField = z.int().min(0).max(FULL_SHARE).describe("The percentage of listings that it reads.");
const releaseOutput = z.object({ ruleVersion: z.string(), share: shareField });
const versionSchema = releaseOutput.extend({
  origin: z.enum(["bundled", ...BUNDLE_ORIGINS]),
  status: z.enum(["current", "trial", "superseded", "rolled_back"]),
  quarantinedAt: z.array(z.string()),
});
const listOutput = z.object({
  items: z.array(
    z.object({ name: z.string(), title: z.string(), sites: z.array(z.string()), versions: z.array(versionSchema) }),
  ),
  nextCursor: z.null(),
  canSign: z.boolean().describe("False when only the maintainers' own keys may sign."),
  feed: z.object({ checkedAt: timeField, problem: z.string().nullable() }).nullable(),
});

export const rulesRouter = router({
  bundles: publicProcedure
    .meta({ rest: "GET /rules/bundles", summary: "The signed bundles of rules, and the keys that are trusted" })
    .query(async ({ ctx }): Promise<ServedRules> => serveRules(ctx.context, await ctx.rules.current())),

  list: maintainerProcedure
    .meta({ rest: "GET /rules", summary: "Every rule and its versions" })
    .output(listOutput)
    .query(async ({ ctx: { context } }) => {
      const rules = await loadRules(context);
      const { feed } = rules.state;
      return {
        items: listRules(rules),
        nextCursor: null,
        canSign: context.settings.ruleKeys.length === 0,
        feed: feed ? { checkedAt: isoTime(feed.checkedAt), problem: feed.problem ?? null } : null,
      };
    }),

  get: maintainerProcedure
    .meta({ rest: "GET /rules/versions/{ruleVersion}", summary: "One version of a rule" })
    .input(z.object({ ruleVersion: ruleVersionField }))
    .output(siteRuleSchema)
    .query(async ({ ctx, input: { ruleVersion } }) => {
      const version = findVersion(await loadRules(ctx.context), ruleVersion);
      if (!version) throw new Refusal("not_found", `There is no ${ruleVersion}.`);
      return version.rule;
    }),

  publish: maintainerProcedure
    .meta({ rest: "POST /rules", summary: "Sign and publish a version of a rule" })
    .input(z.object({ rule: z.unknown(), share: shareField.min(1).default(FULL_SHARE) }))
    .output(releaseOutput)
    .mutation(async ({ ctx, input }) => viewRelease(await changeRules(ctx.context, { type: "publish", ...input }))),

  share: maintainerProcedure
    .meta({ rest: "PATCH /rules/versions/{ruleVersion}", summary: "Roll a version out to a share; 0 rolls it back" })
    .input(z.object({ ruleVersion: ruleVersionField, share: shareField }))
    .output(releaseOutput)
    .mutation(async ({ ctx, input: { ruleVersion, share } }) =>
      viewRelease(await changeRules(ctx.context, { type: "share", target: ruleVersion, share })),
    ),

  accept: maintainerProcedure
    .meta({ rest: "POST /rules/bundles", summary: "Take up a bundle that a trusted key signed elsewhere" })
    .input(z.object({ bundle: z.unknown() }))
    .output(z.object({ outcome: z.enum(["accepted", "unchanged"]) }))
    .mutation(async ({ ctx, input }) => {
      const verdict = await takeUpBundle(ctx.context, "own", input.bundle);
      if (verdict.outcome === "refused") throw new Refusal("invalid", verdict.message);
      return { outcome: verdict.outcome };
    }),
});

function viewRelease({ rule, share }: Release): z.infer<typeof releaseOutput> {
  return { ruleVersion: versionName(rule), share };
}
