import type { ListingLink } from "../reading.ts";
import { BUNDLED_RULES } from "../rules/bundled-rules.ts";
import type { LinkForm, Rules } from "../rules/rule-schema.ts";
import { type Shop, shopsOfSite } from "./find-marketplace.ts";

const KEY_SHAPES: Record<LinkForm["key"]["characters"], (text: string) => string | undefined> = {
  digits: (text) => /^\d+$/.exec(text)?.[0],
  asin: (text) => /^(?:B[\dA-Z]{9}|\d{9}[\dX])$/.exec(text.toUpperCase())?.[0],
  code: (text) => /^(?=.*\d|[A-Z]+$)[\dA-Za-z-]+$/.exec(text)?.[0].toUpperCase(),
  "lower-code": (text) => /^(?=.*\d)[\da-z]+$/.exec(text.toLowerCase())?.[0],
  slug: (text) => /^[\w.-]+$/.exec(text)?.[0],
};
const VARIANT_VALUE = /^[\dA-Za-z-]{1,40}$/;
const VARIANT_SEPARATOR = "~";

/** The product that a link on a supported site names, if it names one. */
export function listingFromUrl(url: URL, shop: Shop): ListingLink | null {
  const segments = url.pathname.split("/").filter(Boolean).map(decodeSegment);
  const parameters = new Map([...url.searchParams].map(([name, value]) => [name.toLowerCase(), value]));
  for (const form of shop.rule.links.forms) {
    for (const path of form.paths) {
      const texts = path.startsWith("?") ? [parameters.get(path.slice(1).toLowerCase())] : matchPath(path, segments);
      const key = texts.map((text) => text && toKey(text, form)).find(Boolean);
      if (!key) continue;
      const variants = (form.variantParameters ?? []).map((name) => parameters.get(name.toLowerCase()) ?? "");
      return build(shop, form, [key, ...variants]);
    }
  }
  return null;
}

/** `key` is the shop's own name for the product, with any variant values after it. */
export function listingFromKey(text: string, shop: Shop): ListingLink | null {
  const [first = "", ...variants] = text.split(VARIANT_SEPARATOR);
  for (const form of shop.rule.links.forms) {
    const prefix = form.key.prefix ?? "";
    const key = first.startsWith(prefix) && toKey(first.slice(prefix.length), form);
    if (key && variants.length <= (form.variantParameters?.length ?? 0)) return build(shop, form, [key, ...variants]);
  }
  return null;
}

/** The link of a supported site's listing id. Null for any other text. */
export function listingFromId(id: string, rules: Rules = BUNDLED_RULES): ListingLink | null {
  const colon = id.lastIndexOf(":");
  for (const shop of shopsOfSite(id.slice(0, colon), rules)) {
    const listing = listingFromKey(id.slice(colon + 1 + sectionPrefix(shop).length), shop);
    if (listing?.id === id) return listing;
  }
  return null;
}

/** The shop's own name for a listing's product: no site, section or variant. */
export function productKey(id: string, shop: Shop): string {
  return id.slice(id.lastIndexOf(":") + 1 + sectionPrefix(shop).length).split(VARIANT_SEPARATOR)[0] ?? "";
}

function sectionPrefix({ marketplace }: Shop): string {
  return marketplace.section ? `${marketplace.section}-` : "";
}

function build(shop: Shop, form: LinkForm, [key = "", ...given]: string[]): ListingLink {
  const { site, base, currency = null } = shop.marketplace;
  const url = new URL(base.replace(/\/$/, "") + form.address.replaceAll("{key}", key));
  // eBay writes var=0 for "no variant".
  const values = given.map((value) => (VARIANT_VALUE.test(value) && value !== "0" ? value : ""));
  form.variantParameters?.forEach((name, index) => {
    if (values[index]) url.searchParams.set(name, values[index]);
  });
  while (values.at(-1) === "") values.pop();
  const id = `${site}:${sectionPrefix(shop)}${form.key.prefix ?? ""}${[key, ...values].join(VARIANT_SEPARATOR)}`;
  return { id, url: url.href, supported: true, currency };
}

function toKey(text: string, { key }: LinkForm): string | undefined {
  return text.length >= key.shortest && text.length <= key.longest ? KEY_SHAPES[key.characters](text) : undefined;
}

/** What stands for `{key}` wherever the pattern's segments occur in a row. */
function matchPath(pattern: string, segments: string[]): (string | undefined)[] {
  const parts = pattern.toLowerCase().split("/").filter(Boolean);
  const keyAt = parts.findIndex((part) => part.includes("{key}"));
  return segments.map((_, start) => {
    const fits = parts.every((part, index) => {
      const segment = segments[start + index];
      return segment !== undefined && (index === keyAt || part === "*" || part === segment.toLowerCase());
    });
    return fits ? cutKey(parts[keyAt] ?? "", segments[start + keyAt] ?? "") : undefined;
  });
}

function cutKey(part: string, segment: string): string | undefined {
  const [before = "", after = ""] = part.split("{key}");
  if (!segment.toLowerCase().endsWith(after)) return undefined;
  const rest = segment.slice(0, segment.length - after.length);
  const prefix = before.replace("*", "");
  const at = before.startsWith("*") ? rest.toLowerCase().lastIndexOf(prefix) : rest.toLowerCase().indexOf(prefix);
  return at === 0 || (at > 0 && before.startsWith("*")) ? rest.slice(at + prefix.length) : undefined;
}

// Mangled share links glue the query, a space or the next word to the key: /dp/B0C1234567&tag=x, /dp/B0C1234567%20.
function decodeSegment(segment: string): string {
  return segment.split(/[&;*]|%(?:20|2f|3f|26|e[2-9a-f])/i)[0] ?? "";
}
