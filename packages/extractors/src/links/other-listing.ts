import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ListingLink } from "../reading.ts";
import { hostOf } from "./find-marketplace.ts";

// Only names that never choose a product: dropping an unknown one could merge two variants' histories.
const TRACKING =
  /^(?:utm_.*|mtm_.*|pk_.*|hsa_.*|mc_[ce]id|gad_.*|_ga.*|_gl|_hs(?:enc|mi)|_k[ex]|_pos|_sid|_ss|_psq|_fid|_v|pr_(?:prod_strat|rec_id|rec_pid|ref_pid|seq)|.*clid|.*click_?id|[gw]braid|gclsrc|srsltid|igsh(?:id)?|mibextid|epik|mkt_tok|ref|ref_|referr?er|aff(?:iliate)?(?:_?id)?|awc|sv[1_].*|cjevent|cjdata|irgwc|ran(?:mid|eaid|siteid)|sscid|spm|scm|cmpid|campaign(?:_?id)?|adgroupid|wt[._]mc.*|s_kwcid|ef_id|cm_mmc.*|phpsessid|jsessionid|oscsid|zenid)$/i;
const KEY_BYTES = 12;

/** The listing of a shop with no rule. Scheme, `www.`, a last slash and the order of parameters make no difference. */
export function otherListing(link: URL): ListingLink {
  const url = new URL(link);
  url.hash = "";
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, "");
  // The kept parameters stay spelt as they came, since some shops accept no other encoding.
  const pairs = url.search.slice(1).split("&");
  url.search = pairs.filter((pair) => pair !== "" && !TRACKING.test(pair.split("=")[0] ?? "")).join("&");

  const parameters = new URLSearchParams(url.search);
  parameters.sort();
  const site = hostOf(url);
  const key = bytesToHex(sha256(utf8ToBytes(`${site}${tidyPath(url)}?${parameters}`)).subarray(0, KEY_BYTES));
  return { id: `${site}:${key}`, url: url.href, supported: false, currency: null };
}

/** Shopify serves one product under every collection that it is in. */
export function tidyPath(url: URL): string {
  return url.pathname
    .replace(/\/collections\/[^/]+(?=\/products\/)/, "")
    .replace(/%[\da-f]{2}/gi, (escaped) => escaped.toUpperCase())
    .replace(/\/$/, "");
}
