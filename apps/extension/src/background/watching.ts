import { SECOND, type Series } from "@lowtide/shared";
import { load, type SyncedWatch, save } from "../store.ts";
import { inForce } from "./held-rules.ts";
import { inTurn } from "./in-turn.ts";
import { type Account, openAccount, statusOf } from "./server.ts";
import { type ServedWatch, toSynced } from "./sync.ts";

/** A target at a price, with the one that it was chosen against; or none, to hear of a restock. */
export type Target = { targetMinor: number; currency: string; todayMinor: number | null } | null;

export interface WatchRequest {
  /** The listing's own link, with no tracking parameter. */
  url: string;
  series: Series;
  target: Target;
  /** The watch to change. */
  watchId?: string;
}

type Listing = ServedWatch["listing"];
type Terms = { kind: "under"; targetMinor: number } | { kind: "percent"; percent: number } | { kind: "restock" };

const FIRST_CHECK_WAIT = 20 * SECOND;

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

export async function watch({ url, series, target, watchId }: WatchRequest): Promise<void> {
  const account = await openAccount();
  const listing = await withCurrency(account, await account.listings.add.mutate({ url }));
  const terms = termsFor(target, listing);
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
      if (statusOf(error) !== 404) throw error;
    });
    await save({ watches: (await load("watches")).watches.filter(({ id }) => id !== watchId) });
  });
}

/** A shop with no rule has no known currency until the server's first check. */
async function withCurrency(account: Account, added: Listing): Promise<Listing> {
  let listing = added;
  for (const end = Date.now() + FIRST_CHECK_WAIT; !listing.currency && listing.checking && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, SECOND / 2));
    listing = await account.listings.get.query({ id: listing.id });
  }
  return listing;
}

/** The server may be shown another currency than this browser is, and a target in the wrong one would alert falsely. */
export function termsFor(target: Target, { currency }: Pick<Listing, "currency">): Terms {
  if (!target) return { kind: "restock" };
  const { targetMinor, todayMinor } = target;
  if (currency === target.currency) return { kind: "under", targetMinor };
  if (currency) {
    throw new Error(
      `This page is in ${target.currency}, but your server is shown ${currency}. Set the target in that.`,
    );
  }
  if (!todayMinor || targetMinor >= todayMinor) {
    throw new Error("Your server has not read this shop's price yet. Choose a target under today's price.");
  }
  return { kind: "percent", percent: Math.min(99, Math.max(1, Math.round(100 - (100 * targetMinor) / todayMinor))) };
}
