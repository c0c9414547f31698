import { SERIES } from "@lowtide/shared";
import { parse, type Selector } from "css-what";
import * as z from "zod";
import { REGION } from "../html/selectors.ts";

const PSEUDO_CLASSES = new Set(["not", "is", "has", "first-child", "last-child", "first-of-type", "last-of-type"]);

export const word = z.string().min(1).max(100);

export function list<Item extends z.ZodType>(item: Item, most = 30): z.ZodArray<Item> {
  return z.array(item).max(most);
}

function isPlain(token: Selector): boolean {
  if (token.type === "pseudo") {
    const nested = /^(?:not|is|has)$/.test(token.name);
    return (
      PSEUDO_CLASSES.has(token.name) &&
      (nested ? Array.isArray(token.data) && token.data.flat().every(isPlain) : !token.data)
    );
  }
  if ("namespace" in token && token.namespace !== null) return false;
  return ["tag", "universal", "attribute", "descendant", "child", "adjacent", "sibling"].includes(token.type);
}

export const selector = z
  .string()
  .trim()
  .min(1)
  .max(400)
  .refine(
    (text) => {
      try {
        return parse(text).flat().every(isPlain);
      } catch {
        return false;
      }
    },
    `Expected a CSS selector with no pseudo-class but ${[...PSEUDO_CLASSES].map((name) => `:${name}`).join(", ")}`,
  );

/** A name; `*` for every child; `**` for every descendant; or `{ name: value }` to keep only such objects. */
const path = list(z.union([word, z.record(word, word)]), 12);

const place = {
  /** Elements in the rule's regions. Their value is their text, or this attribute. */
  select: selector.optional(),
  attribute: word.optional(),
  /** Only the first such element, even if it is empty: later ones are other products'. */
  first: z.boolean().optional(),
  /** The JSON in a script that holds this text, in its tag or its body. */
  script: word.min(4).optional(),
  /** The JSON value that follows this text in a script. */
  after: word.min(4).optional(),
  /** Reads the value as JSON, and follows this path. */
  path: path.optional(),
};
const ONE_PLACE = "Expected exactly one of select, script and after";

function hasOnePlace({ select, script, after }: { select?: string; script?: string; after?: string }): boolean {
  return [select, script, after].filter(Boolean).length === 1;
}

const source = z
  .strictObject({
    ...place,
    /** A price is text as shown, unless it is a plain `decimal` or a count of `hundredths`. */
    format: z.enum(["decimal", "hundredths"]).optional(),
  })
  .refine(hasOnePlace, ONE_PLACE);

const sign = z
  .strictObject({
    ...place,
    /** With neither of these, that the place exists is the sign. */
    is: list(word).optional(),
    says: z.enum(["sold-out", "in-stock", "awaited", "buy", "used", "cannot-ship", "ended"]).optional(),
  })
  .refine(hasOnePlace, ONE_PLACE);

const sources = list(source, 20);
const signs = list(sign, 12);

const method = z
  .strictObject({ method: z.string().regex(/^[a-z][a-z0-9-]{1,39}$/), from: sources.min(1).optional() })
  .refine(
    ({ method, from }) => (method === "structured-data") === (from === undefined),
    'Every method but "structured-data" needs "from"',
  );

const methods = list(method, 8).refine(
  (items) => new Set(items.map((item) => item.method)).size === items.length,
  "A series names each method once",
);

export const pageSchema = z.strictObject({
  regions: list(
    word.regex(REGION, "Expected #id, .class, [attribute], [attribute=value] or a tag name"),
    90,
  ).optional(),
  offers: z.partialRecord(z.enum(SERIES), methods),
  key: sources.optional(),
  title: sources.optional(),
  image: sources.optional(),
  gtin: sources.optional(),
  currency: sources.optional(),
  listPrice: sources.optional(),
  unitPrice: sources.optional(),
  deliveryCountry: sources.optional(),
  variants: z.strictObject({ from: source, key: path.optional(), label: path, price: path.optional() }).optional(),
  blocked: signs.optional(),
  used: signs.optional(),
  outOfStock: signs.optional(),
  inStock: signs.optional(),
  signedIn: signs.optional(),
  coupon: signs.optional(),
  /** Heeded when there is no new price, or always if it `voids` the prices that the page still shows. */
  noOffer: list(
    z.strictObject({
      when: signs.min(1),
      reason: z.string().min(1).max(200),
      voids: list(z.enum(SERIES), 3).optional(),
      /** Nobody can buy it, as opposed to "not new" or "not from here". */
      soldOut: z.boolean().optional(),
    }),
    8,
  ).optional(),
});

export type PageRule = z.infer<typeof pageSchema>;
export type Source = z.infer<typeof source>;
export type Sign = z.infer<typeof sign>;
export type Path = z.infer<typeof path>;
