import type { AppRouter } from "@lowtide/backend/api/router";
import { type Rules, readLink } from "@lowtide/extractors";
import type { inferRouterOutputs } from "@trpc/server";
import type { SyncedWatch } from "../store.ts";

type ServedWatch = inferRouterOutputs<AppRouter>["watches"]["overview"]["items"][number];

/** What the extension keeps of a watch. */
export function toSynced({ listing, ...watch }: ServedWatch, links: Rules): SyncedWatch {
  const { id, listingId, series, kind, state, paused, targetMinor, percent, awaited } = watch;
  const { title, url, currency } = listing;
  const { priceMinor = null, gap = null } = listing.offers[series] ?? {};
  const link = readLink(url, links);
  const linkId = link.kind === "listing" ? link.listing.id : listingId;
  const terms = { series, kind, state, paused, targetMinor, percent, awaited };
  return { id, listingId, linkId, ...terms, title, url, currency, priceMinor, gap };
}
