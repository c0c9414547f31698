import * as z from "zod";

/** A setting that lists things. Spaces around them, and empty places, mean nothing. */
export const commaList = z.string().transform((list) => list.split(",").flatMap((entry) => entry.trim() || []));
