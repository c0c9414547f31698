import * as z from "zod";
import { updateUser } from "../../accounts/users.ts";
import { localeField, timeZoneField } from "../account-fields.ts";
import { router, userProcedure } from "../trpc.ts";
import { defaultRuleSchema, meSchema, quietHoursSchema, summarySchema, viewMe } from "../views/user-view.ts";

const settingsInput = z.strictObject({
  digestSeconds: z.int().min(0).max(86_400).optional().describe("0 sends each alert at once."),
  timeZone: timeZoneField.optional(),
  locale: localeField.nullish(),
  quietHours: quietHoursSchema
    .refine(({ from, to }) => from !== to, "must end at another time than they begin")
    .nullish(),
  summary: summarySchema.nullish(),
  dailyCap: z.int().min(1).max(1000).nullish(),
  defaultRule: defaultRuleSchema
    .refine(({ kind, percent }) => (kind === "percent") === (percent !== undefined), {
      error: 'must have a percent for the kind "percent", and for no other',
    })
    .nullish(),
});

export const meRouter = router({
  get: userProcedure
    .meta({ rest: "GET /me", summary: "Your account and settings" })
    .output(meSchema)
    .query(({ ctx }) => viewMe(ctx.user)),

  update: userProcedure
    .meta({ rest: "PATCH /me", summary: "Change your settings. Null turns one off" })
    .input(settingsInput)
    .output(meSchema)
    .mutation(async ({ ctx: { context, user }, input }) => {
      const change = Object.entries(input).map(([name, value]) => [name, value ?? undefined]);
      return viewMe(await updateUser(context, user.id, Object.fromEntries(change)));
    }),
});
