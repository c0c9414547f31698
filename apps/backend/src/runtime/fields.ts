// Fields that the API and exported files share.
import { CURRENCY_CODES } from "@lowtide/shared";
import * as z from "zod";

export const MOST_TAGS = 20;
const PERCENT = "must be a whole number from 1 to 99";

export const idField = z.string().min(1).max(1000);
export const byId = z.object({ id: idField });
export const currencyField = z
  .string()
  .refine((code) => CURRENCY_CODES.has(code), "must be a currency's code, such as USD");
export const gapField = z.enum(["out_of_stock", "no_offer", "unchecked"]);
export const timeField = z.string().meta({ format: "date-time" });
/** An ISO 8601 time, read as Unix ms. */
export const timeInput = z.iso
  .datetime({ offset: true, error: "must be a time such as 2030-01-31T18:00:00Z" })
  .transform(Date.parse);
export const percentField = z.int(PERCENT).min(1, PERCENT).max(99, PERCENT);
export const tagsField = z
  .array(z.string().trim().min(1).max(40))
  .max(MOST_TAGS)
  .transform((tags) => [...new Set(tags)]);

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

export function isoTimeOrNull(time: number | null | undefined): string | null {
  return time ? isoTime(time) : null;
}
