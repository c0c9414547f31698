import type { Series } from "@lowtide/shared";

export function listingPath(listingId: string, series: Series = "new"): string {
  return `/listings/${encodeURIComponent(listingId)}${series === "new" ? "" : `?series=${series}`}`;
}
