import * as z from "zod";

const number = z.coerce.number({ error: "must be a number" });

export const aboveZero = number.positive("must be over 0");
export const zeroOrMore = number.min(0, "must be 0 or more");
export const wholeNumber = zeroOrMore.int("must be a whole number");
