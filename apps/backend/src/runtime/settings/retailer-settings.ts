import * as z from "zod";
import { commaList } from "./comma-list.ts";
import { aboveZero } from "./numbers.ts";

const AMAZON_VERSIONS = ["3.1", "3.2", "3.3", "2.1", "2.2", "2.3"] as const;
const TAGS_EXAMPLE = "must list site=tag pairs, such as amazon.com=mytag-20,amazon.de=mytag-21";

export const retailerEnvironment = z.object({
  LOWTIDE_AMAZON_CREDENTIAL_ID: z.string().optional(),
  LOWTIDE_AMAZON_CREDENTIAL_SECRET: z.string().optional(),
  LOWTIDE_AMAZON_CREDENTIAL_VERSION: z.enum(AMAZON_VERSIONS).optional(),
  LOWTIDE_AMAZON_PARTNER_TAGS: commaList
    .transform((pairs) => pairs.map((pair) => pair.replace(/\s+|www\./gi, "")))
    .pipe(z.array(z.string().regex(/^amazon\.[a-z.]+=[\w-]+$/i, TAGS_EXAMPLE)))
    .transform(
      (pairs) =>
        new Map(pairs.map((pair) => pair.split("=")).map(([site = "", tag = ""]) => [site.toLowerCase(), tag])),
    )
    .optional(),
  LOWTIDE_AMAZON_RATE: aboveZero.default(1),
  LOWTIDE_AMAZON_DAILY_CALLS: aboveZero.int().default(8640),
  LOWTIDE_EBAY_CLIENT_ID: z.string().optional(),
  LOWTIDE_EBAY_CLIENT_SECRET: z.string().optional(),
  LOWTIDE_EBAY_DAILY_CALLS: aboveZero.int().default(5000),
  LOWTIDE_BEST_BUY_KEY: z.string().optional(),
});

export interface AmazonSettings {
  id: string;
  secret: string;
  version: (typeof AMAZON_VERSIONS)[number];
  /** By site. A marketplace with no tag is read from its pages. */
  partnerTags: Map<string, string>;
  callsPerSecond: number;
  callsPerDay: number;
}

export interface EbaySettings {
  id: string;
  secret: string;
  callsPerDay: number;
}

/** A retailer's API is off until its credentials are here. */
export interface RetailerSettings {
  amazon?: AmazonSettings;
  ebay?: EbaySettings;
  bestBuyKey?: string;
}

export function retailerSettings(values: z.infer<typeof retailerEnvironment>): RetailerSettings {
  const amazon = allOrNone(values, [
    "LOWTIDE_AMAZON_CREDENTIAL_ID",
    "LOWTIDE_AMAZON_CREDENTIAL_SECRET",
    "LOWTIDE_AMAZON_CREDENTIAL_VERSION",
    "LOWTIDE_AMAZON_PARTNER_TAGS",
  ]);
  const ebay = allOrNone(values, ["LOWTIDE_EBAY_CLIENT_ID", "LOWTIDE_EBAY_CLIENT_SECRET"]);
  return {
    amazon: amazon && {
      id: amazon.LOWTIDE_AMAZON_CREDENTIAL_ID,
      secret: amazon.LOWTIDE_AMAZON_CREDENTIAL_SECRET,
      version: amazon.LOWTIDE_AMAZON_CREDENTIAL_VERSION,
      partnerTags: amazon.LOWTIDE_AMAZON_PARTNER_TAGS,
      callsPerSecond: values.LOWTIDE_AMAZON_RATE,
      callsPerDay: values.LOWTIDE_AMAZON_DAILY_CALLS,
    },
    ebay: ebay && {
      id: ebay.LOWTIDE_EBAY_CLIENT_ID,
      secret: ebay.LOWTIDE_EBAY_CLIENT_SECRET,
      callsPerDay: values.LOWTIDE_EBAY_DAILY_CALLS,
    },
    bestBuyKey: values.LOWTIDE_BEST_BUY_KEY,
  };
}

function allOrNone<Values, Name extends keyof Values>(
  values: Values,
  names: Name[],
): Required<Pick<Values, Name>> | undefined {
  const missing = names.filter((name) => values[name] === undefined);
  if (missing.length === names.length) return undefined;
  if (missing.length > 0) throw new Error(`Set ${missing.join(" and ")} too, or none of that retailer's credentials.`);
  return values as Required<Pick<Values, Name>>;
}
