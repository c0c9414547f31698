/** A listing id is `site:key`. The site may hold a port; the key holds no colon. */
export function siteOf(listingId: string): string {
  return listingId.slice(0, listingId.lastIndexOf(":"));
}
