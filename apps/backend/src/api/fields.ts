// Pieces of input and output that many procedures share.
import { CURRENCY_CODES } from "@lowtide/shared";
import * as z from "zod";

export const DEFAULT_PAGE = 1000;
export const LARGEST_PAGE = 10_000;

export const idField = z.string().min(1).max(1000);
export const currencyField = z
  .string()
  .refine((code) => CURRENCY_CODES.has(code), "must be a currency's code, such as USD");
export const timeField = z.string().meta({ format: "date-time" });
/** An ISO 8601 time, read as Unix ms. */
export const timeInput = z.iso
  .datetime({ offset: true, error: "must be a time such as 2030-01-31T18:00:00Z" })
  .transform(Date.parse);

export const pageFields = {
  cursor: z.string().max(4000).nullish(),
  limit: z.int().min(1).max(LARGEST_PAGE).default(DEFAULT_PAGE),
};
export const pageInput = z.object(pageFields).prefault({});
export type PageRequest = z.infer<typeof pageInput>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const pageOutput = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });

/** `rows` holds one more than the limit when there is another page. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? cursorOf(last) : null };
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

export function isoTimeOrNull(time: number | null | undefined): string | null {
  return time ? isoTime(time) : null;
}
