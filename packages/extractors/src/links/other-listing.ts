import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ListingLink } from "../reading.ts";
import { hostOf } from "./find-marketplace.ts";

// Only names that never choose a product: dropping an unknown one could merge two variants' histories.
const TRACKING =
  /^(?:utm_.*|(?:mtm|pk)_(?:campaign|source|medium|content|keyword|kwd|cid|vid)|hsa_.*|mc_[ce]id|gad_.*|_ga(?:_.*)?|_gl|_hs(?:enc|mi)|_k[ex]|_pos|_sid|_ss|_psq|_fid|_v|pr_(?:prod_strat|rec_id|rec_pid|ref_pid|seq)|(?:g|d|fb|ms|y|ys|tt|tw)clid|msclkid|.*click_?id|[gw]braid|gclsrc|srsltid|igsh(?:id)?|mibextid|epik|mkt_tok|ref|ref_|referr?er|aff(?:iliate)?(?:_?id)?|awc|sv1|sv_campaign_id|cjevent|cjdata|irgwc|ran(?:mid|eaid|siteid)|sscid|spm|scm|cmpid|campaign(?:_?id)?|adgroupid|wt[._]mc.*|s_kwcid|ef_id|cm_mmc.*|phpsessid|jsessionid|oscsid|zenid)$/i;
// A path that every product of the shop may share, so that `ref` or a `#/route` is what names this one.
const SHARED_PATH =
  /(?:^|\.(?:php|aspx?|jsp|cfm|cgi)|\/(?:p|produ\w+|item|article|details?|fiche|shop|store|index\.html?))\/?$/i;
const KEY_BYTES = 12;

/** The listing of a shop with no rule. Scheme, `www.`, a last slash and the order of parameters make no difference. */
export function otherListing(link: URL): ListingLink {
  const url = new URL(link);
  const shared = SHARED_PATH.test(url.pathname);
  if (!(shared ? /^#[!/]./ : /^#!./).test(url.hash)) url.hash = "";
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, "");
  // The kept parameters stay spelt as they came, since some shops accept no other encoding.
  const pairs = url.search.slice(1).split("&");
  const isKept = (pair: string): boolean =>
    pair !== "" && (!TRACKING.test(pair.split("=")[0] ?? "") || (shared && /^ref=.*\d/i.test(pair)));
  url.search = pairs.filter(isKept).join("&");

  const parameters = new URLSearchParams(url.search);
  parameters.sort();
  const site = hostOf(url);
  // Bytes that are not UTF-8, as on Shift JIS shops, all decode to the same replacement character.
  const query = String(parameters).includes("%EF%BF%BD") ? url.search.slice(1) : parameters;
  const key = bytesToHex(sha256(utf8ToBytes(`${site}${tidyPath(url)}?${query}${url.hash}`)).subarray(0, KEY_BYTES));
  return { id: `${site}:${key}`, url: url.href, supported: false, currency: null };
}

/** Shopify serves one product under every collection that it is in. */
export function tidyPath(url: URL): string {
  return url.pathname
    .replace(/\/collections\/[^/]+(?=\/products\/)/, "")
    .replace(/%[\da-f]{2}/gi, (escaped) => escaped.toUpperCase())
    .replace(/\/$/, "");
}
