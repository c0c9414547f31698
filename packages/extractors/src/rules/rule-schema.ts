import * as z from "zod";
import { list, pageSchema, selector, word } from "./page-schema.ts";

/** Raised whenever rules gain something that an older reader would not understand. */
export const ENGINE_VERSION = 1;

const host = z
  .string()
  .regex(/^[a-z0-9.-]{1,100}(?::\d{1,5})?$/, "Expected a host in lower case, with its port if any");

const marketplace = z
  .strictObject({
    site: host,
    /** The first path segment, where one host holds a marketplace for each country. */
    section: z
      .string()
      .regex(/^[a-z]{2,10}$/)
      .optional(),
    base: z.url({ protocol: /^https?$/ }).max(200),
    currency: z
      .string()
      .regex(/^[A-Z]{3}$/)
      .optional(),
  })
  .refine(
    ({ site, base }) => URL.canParse(base) && `.${new URL(base).host}`.endsWith(`.${site}`),
    "The base must be on the site",
  );

const linkForm = z.strictObject({
  key: z.strictObject({
    characters: z.enum(["digits", "asin", "code", "lower-code", "slug"]),
    shortest: z.int().min(1),
    longest: z.int().max(80),
    /** Put before the key in listing ids, to tell this form's keys from another's. */
    prefix: z
      .string()
      .regex(/^[a-z]{1,10}-$/)
      .optional(),
  }),
  paths: list(word.regex(/^\?[\w.-]+$|^[^{}]*\{key\}[^{}]*$/, "Expected ?parameter, or a path with one {key}")).min(1),
  variantParameters: list(word, 4).optional(),
  address: word.startsWith("/").includes("{key}"),
});

export const siteRuleSchema = z.strictObject({
  name: z.string().regex(/^[a-z0-9-]{1,40}$/),
  version: z.int().min(1),
  engine: z.int().min(1).max(ENGINE_VERSION, "The rule is for a newer engine: update Lowtide"),
  title: word,
  marketplaces: list(marketplace, 100).min(1),
  links: z.strictObject({
    shortHosts: list(host).optional(),
    mirrors: z.record(host, host).optional(),
    wrapperParameters: list(word).optional(),
    /** With none, the rule only reads pages, and its sites' links name listings as any other shop's do. */
    forms: list(linkForm, 5),
  }),
  /** Where the extension puts its panel: an element near the price. */
  anchor: selector,
  page: pageSchema,
});

export type SiteRule = z.infer<typeof siteRuleSchema>;
export type Marketplace = SiteRule["marketplaces"][number];
export type LinkForm = z.infer<typeof linkForm>;
export type Rules = readonly SiteRule[];
