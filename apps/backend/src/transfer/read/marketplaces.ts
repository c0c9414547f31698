import { type Rules, ruleForSite } from "@lowtide/extractors/links";

/** By Keepa's `domainId`. */
const KEEPA_DOMAINS = ["", "com", "co.uk", "de", "fr", "co.jp", "ca", "", "it", "es", "in", "com.mx", "com.br"];
const BY_COUNTRY: Record<string, string> = {
  us: "com",
  uk: "co.uk",
  gb: "co.uk",
  jp: "co.jp",
  mx: "com.mx",
  br: "com.br",
  au: "com.au",
  be: "com.be",
  tr: "com.tr",
};

/** A spreadsheet drops the first zero of an ISBN. */
const ASIN = /^(?:B[\dA-Z]{9}|\d{8,9}[\dX])$/i;

export function isAsin(text: string): boolean {
  return ASIN.test(text);
}

/** `marketplace` may be `amazon.de`, `de`, `UK` or one of Keepa's numbers. Undefined for a site that is not Amazon's. */
export function amazonLink(asin: string, marketplace: string, rules: Rules): string | undefined {
  const name = marketplace.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?(?:amazon)?\.?|\/$/g, "");
  const site = `amazon.${KEEPA_DOMAINS[Number(name)] ?? BY_COUNTRY[name] ?? name}`;
  return ruleForSite(site, rules) ? `https://www.${site}/dp/${asin.padStart(10, "0")}` : undefined;
}
