import type { Series } from "./words.ts";

/** A listing id is `site:key`. The site may hold a port; the key holds no colon. */
export function siteOf(listingId: string): string {
  return listingId.slice(0, listingId.lastIndexOf(":"));
}

/** The path of a listing's screen in the web app. */
export function listingPath(listingId: string, series: Series = "new"): string {
  return `/listings/${encodeURIComponent(listingId)}${series === "new" ? "" : `?series=${series}`}`;
}
