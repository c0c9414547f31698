import pLimit from "p-limit";
import * as z from "zod";
import { Refusal } from "./refusal.ts";

/** Enough at once for writes to share a commit. */
const AT_ONCE = 100;

export const refusedSchema = z.object({ ok: z.literal(false), message: z.string() });
export type ItemResult<Result> = ({ ok: true } & Result) | z.infer<typeof refusedSchema>;

/** Does one thing to many items. A refusal of one is its result, and stops no other. */
export function eachResult<Item, Result>(
  items: Item[],
  act: (item: Item) => Promise<Result>,
): Promise<ItemResult<Result>[]> {
  return pLimit(AT_ONCE).map(items, (item) =>
    act(item).then(
      (result) => ({ ok: true as const, ...result }),
      (error) => {
        if (error instanceof Refusal) return { ok: false as const, message: error.message };
        throw error;
      },
    ),
  );
}
