import type { Series } from "@lowtide/shared";
import { load, type SyncedWatch, save } from "../store.ts";
import { inForce } from "./held-rules.ts";
import { inTurn } from "./in-turn.ts";
import { httpStatusOf, openAccount } from "./server.ts";
import { toSynced } from "./synced-watch.ts";

export interface WatchRequest {
  /** The listing's own link, with no tracking parameter. */
  url: string;
  series: Series;
  /** A target names its currency, since the server may be shown another than this browser is. */
  terms: { kind: "under"; target: string; currency: string } | { kind: "restock" };
  /** The watch to change. */
  watchId?: string;
}

/** From the synced list: the server is not asked. */
export async function watchesOf({
  listingId,
}: {
  listingId: string;
}): Promise<{ paired: boolean; server: string | null; watches: SyncedWatch[] }> {
  const { device, server, watches } = await load("device", "server", "watches");
  const own = watches.filter((watch) => watch.listingId === listingId || watch.linkId === listingId);
  return { paired: device !== null, server, watches: own };
}

export async function watch({ url, series, terms, watchId }: WatchRequest): Promise<void> {
  const account = await openAccount();
  const listing = await account.listings.add.mutate({ url });
  await inTurn(async () => {
    // The synced list may be behind, and the same watch twice would alert twice.
    const { items } = await account.watches.list.query({ listingId: listing.id });
    const own = items.filter((other) => other.series === series && !other.boughtAt);
    const edited = own.find(({ id }) => id === watchId);
    const stored = edited
      ? await account.watches.edit.mutate({ id: edited.id, ...terms, paused: false })
      : (own[0] ?? (await account.watches.create.mutate({ listingId: listing.id, series, ...terms })));
    const { watches, rules } = await load("watches", "rules");
    const others = watches.filter(({ id }) => id !== stored.id && id !== watchId);
    await save({ watches: [...others, toSynced({ ...stored, listing }, inForce(rules).links)] });
  });
}

export function unwatch({ watchId }: { watchId: string }): Promise<void> {
  return inTurn(async () => {
    await (await openAccount()).watches.delete.mutate({ id: watchId }).catch((error) => {
      if (httpStatusOf(error) !== 404) throw error;
    });
    await save({ watches: (await load("watches")).watches.filter(({ id }) => id !== watchId) });
  });
}
