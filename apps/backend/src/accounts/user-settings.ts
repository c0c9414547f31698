import * as z from "zod";
import { percentField } from "../runtime/fields.ts";
import type { User } from "../storage/records/accounts.ts";
import { localeField, timeZoneField } from "./account-fields.ts";

const minuteOfDay = z.int().min(0).max(1439).describe("Minutes after local midnight.");

export const quietHoursSchema = z.strictObject({ from: minuteOfDay, to: minuteOfDay });
export const summarySchema = z.strictObject({
  minute: minuteOfDay,
  weekday: z.int().min(1).max(7).optional().describe("1 is Monday. Absent: every day."),
});
export const defaultRuleSchema = z.strictObject({
  kind: z.enum(["percent", "lowest", "restock"]),
  percent: percentField.optional(),
  againPercent: percentField.optional(),
});

export const settingsInput = z.strictObject({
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

export type SettingsInput = z.infer<typeof settingsInput>;

/** Null turns a setting off. */
export function settingsChange(input: SettingsInput): Partial<User> {
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, value ?? undefined]));
}
