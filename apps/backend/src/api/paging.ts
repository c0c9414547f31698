import * as z from "zod";
import { NEW_ID } from "../runtime/ids.ts";

const DEFAULT_PAGE = 1000;
export const LARGEST_PAGE = 10_000;

export const pageFields = {
  cursor: z.string().max(4000).nullish(),
  limit: z.int().min(1).max(LARGEST_PAGE).default(DEFAULT_PAGE),
};
/** For a list in the order of its ids. */
export const idPageFields = {
  ...pageFields,
  cursor: z.string().regex(NEW_ID, "must be the nextCursor of an earlier page").or(z.literal("")).nullish(),
};
export const pageInput = z.object(idPageFields).prefault({});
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
