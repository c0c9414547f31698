import { ROLES } from "@lowtide/shared";
import * as z from "zod";
import { defaultRuleOf } from "../../accounts/default-rule.ts";
import { defaultRuleSchema, quietHoursSchema, summarySchema } from "../../accounts/user-settings.ts";
import { isoTime, timeField } from "../../runtime/fields.ts";
import type { User } from "../../storage/records/accounts.ts";

export const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  emailConfirmed: z.boolean(),
  role: z.enum(ROLES),
  hasPassword: z.boolean(),
  hasProvider: z.boolean(),
  createdAt: timeField,
});

export const meSchema = userSchema.extend({
  digestSeconds: z.number(),
  timeZone: z.string(),
  locale: z.string().nullable(),
  quietHours: quietHoursSchema.nullable(),
  summary: summarySchema.nullable(),
  dailyCap: z.number().nullable(),
  defaultRule: defaultRuleSchema,
});
export type Me = z.infer<typeof meSchema>;

export function viewUser(user: User): z.infer<typeof userSchema> {
  const { id, email, emailConfirmed = false, role } = user;
  return {
    id,
    email,
    emailConfirmed,
    role,
    hasPassword: Boolean(user.passwordHash),
    hasProvider: Boolean(user.providerLogin),
    createdAt: isoTime(user.createdAt),
  };
}

export function viewMe(user: User): Me {
  const { digestSeconds, timeZone, locale = null, quietHours = null, summary = null, dailyCap = null } = user;
  const settings = { digestSeconds, timeZone, locale, quietHours, summary, dailyCap };
  return { ...viewUser(user), ...settings, defaultRule: defaultRuleOf(user) };
}
