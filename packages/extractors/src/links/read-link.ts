import type { LinkReading, ListingLink } from "../reading.ts";
import { BUNDLED_RULES } from "../rules/bundled-rules.ts";
import type { Rules } from "../rules/rule-schema.ts";
import { findShop, hostOf, type Shop, shopsOfSite } from "./find-marketplace.ts";
import { otherListing } from "./other-listing.ts";
import { listingFromId, listingFromKey, listingFromUrl } from "./site-listing.ts";

const LONGEST_TEXT = 8192;
const LONGEST_LINK = 2048;
const SHORTENERS = new Set(
  "bit.ly t.co tinyurl.com goo.gl share.google ow.ly is.gd buff.ly rb.gy cutt.ly t.ly geni.us a.aliexpress.com s.click.aliexpress.com".split(
    " ",
  ),
);
/** Search results, mail and chat apps wrap a link in one of their own. */
const REDIRECTOR =
  /^(?:google\.[a-z.]{2,6}\/url|lm?\.(?:facebook|instagram)\.com\/(?:l\.php)?|\w+\.safelinks\.protection\.outlook\.com\/)$/;
const WITH_SCHEME = /https?:\/\/[^\s<>"“”„«»「」，。、]+/gi;
const WITHOUT_SCHEME = /^(?:\/\/)?(?:(?:[\p{L}\d-]+\.)+\p{L}{2,}|\d+(?:\.\d+){3}|localhost)(?::\d+)?(?:[/?#]|$)/u;
const PAGE_KINDS: [RegExp, string][] = [
  [/\/(?:s|sch|search\w*|pl)(?:[/.?]|$)/i, "a search page"],
  [/\/(?:cart|basket|checkout|shoppingcart)\b/i, "a cart page"],
  [/\/(?:b|c|cp|cat|browse|category|bestsellers|stores?|shop|deals)(?:[/?]|$)/i, "a category or shop page"],
  [/\/(?:wishlist|registry)\b/i, "a wish list"],
  [/^\/?$/, "the home page"],
];

/** Finds the listing in whatever a shopper pastes. Touches no network. */
export function readLink(text: string, rules: Rules = BUNDLED_RULES): LinkReading {
  if (text.length > LONGEST_TEXT) return refuse(`That text is too long for a link: over ${LONGEST_TEXT} characters.`);
  const pasted = text
    .replace(/\p{Cf}/gu, "")
    .replaceAll("&amp;", "&")
    .trim();
  const bare = listingFromId(pasted, rules) ?? readBareKey(pasted, rules);
  if (bare) return { kind: "listing", listing: bare };

  const scheme = /^([a-z][a-z\d+-]*):(?!\d+(?:[/?#]|$))\S/i.exec(pasted)?.[1];
  if (
    scheme &&
    !/^https?$/i.test(scheme) &&
    /^\S+:\/\/|^(?:javascript|data|mailto|file|blob|view-source):/i.test(pasted.split(/https?:/i)[0] ?? "")
  ) {
    return refuse(`Only http and https links can be watched, not ${scheme.slice(0, 20)}:.`);
  }
  const readings = findLinks(pasted).map((link) => readUrl(link, rules));
  const best =
    readings.find((reading) => reading.kind === "listing" && reading.listing.supported) ??
    readings.find((reading) => reading.kind !== "refused") ??
    readings[0];
  if (best) return best;
  if (/^B0[\dA-Z]{8}$/i.test(pasted)) return refuse(`An ASIN needs its marketplace, as in "amazon.com ${pasted}".`);
  return refuse("That is not a link. Paste the address of a product's page.");
}

function refuse(message: string): LinkReading {
  return { kind: "refused", message };
}

/** "amazon.de B0C1234567", in either order. */
function readBareKey(text: string, rules: Rules): ListingLink | null {
  const words = text.split(/[\s,;:@]+/);
  if (words.length !== 2) return null;
  for (const [site = "", key = ""] of [words, words.toReversed()]) {
    const [shop] = shopsOfSite(site.toLowerCase().replace(/^www\./, ""), rules);
    if (shop && !shop.marketplace.section) return listingFromKey(key, shop);
  }
  return null;
}

function findLinks(text: string): string[] {
  const words = text.split(/\s+/).map((word) => word.replace(/^[<("'[]+/, ""));
  const alone = words.length === 1;
  // In a sentence, "Amazon.de" is the shop's name; only with a path is it a link.
  const schemeless = words.filter((word) => WITHOUT_SCHEME.test(word) && (alone || word.includes("/")));
  const links = [...schemeless.map((word) => `https://${word.replace(/^\/\//, "")}`)];
  if (!alone || links.length === 0) links.unshift(...(text.match(WITH_SCHEME) ?? []));
  const trimmed = links.slice(0, 10).map(trimPunctuation);
  // A link on its own is taken as it is, if it can be: a last full stop may be part of it.
  return links[0] === text ? [text, ...trimmed] : trimmed;
}

function trimPunctuation(link: string): string {
  let end = link.length;
  const closers = link.includes("(") ? "" : ")";
  while (end > 0 && `.,;:!?'">…${closers}${link.includes("[") ? "" : "]"}`.includes(link.charAt(end - 1))) end--;
  return link.slice(0, end);
}

function readUrl(link: string, rules: Rules): LinkReading {
  if (!URL.canParse(link)) return refuse("That is not a link: its address is malformed.");
  const url = new URL(link);
  if (url.username || url.password) return refuse("The link holds a user name or password. Paste it without them.");
  const host = hostOf(url);
  const wrapped = ["url", "q", "u"]
    .map((name) => url.searchParams.get(name) ?? "")
    .find((value) => /^https?:/i.test(value));
  if (wrapped && REDIRECTOR.test(host + url.pathname)) return readUrl(wrapped, rules);
  if (SHORTENERS.has(host) || rules.some((rule) => rule.links.shortHosts?.includes(host))) {
    return { kind: "short", url: url.href };
  }
  const shop = findShop(url, rules);
  const listing = shop?.rule.links.forms.length ? (listingFromUrl(url, shop) ?? unwrap(url, shop)) : otherListing(url);
  if (!listing) {
    const kind = PAGE_KINDS.find(([pattern]) => pattern.test(url.pathname))?.[1] ?? "a page";
    return refuse(`That is ${kind} of ${shop?.rule.title}, not a product. Open one product and paste its link.`);
  }
  if (listing.url.length > LONGEST_LINK) return refuse(`That link is too long: over ${LONGEST_LINK} characters.`);
  return { kind: "listing", listing };
}

/** A sponsored link carries the product's path in a parameter. */
function unwrap(url: URL, shop: Shop): ListingLink | null {
  for (const name of shop.rule.links.wrapperParameters ?? []) {
    const path = url.searchParams.get(name);
    const inner = path && URL.canParse(path, url.href) ? new URL(path, url) : null;
    const listing = inner && hostOf(inner) === hostOf(url) && listingFromUrl(inner, shop);
    if (listing) return listing;
  }
  return null;
}
