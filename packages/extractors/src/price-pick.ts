import * as z from "zod";

/** A place in a page where a person saw the right price. Plain JSON, to be stored with the listing. */
export const pricePickSchema = z.strictObject({
  method: z.string().min(1).max(80),
  /** Tells the place from the method's others. Only the reader understands it. */
  place: z.string().max(600),
});

export type PricePick = z.infer<typeof pricePickSchema>;
