import type { ListingLink } from "@lowtide/extractors";
import { type HistoryPoint, SECOND } from "@lowtide/shared";
import { load } from "../store.ts";
import { callPublic, httpStatusOf, openAccount } from "./server.ts";
import { watchesOf } from "./watching.ts";

export interface Histories {
  currency: string | null;
  new: HistoryPoint[];
  used: HistoryPoint[];
}

interface History {
  currency: string | null;
  points: HistoryPoint[];
}

const NO_HISTORY: History = { currency: null, points: [] };
const AHEAD_FOR = 5 * SECOND;

let ahead: { id: string; at: number; histories: Promise<Histories> } | undefined;

/** Starts the look-up while the panel's script is still loading. */
export function lookAhead(listing: ListingLink): void {
  ahead = { id: listing.id, at: Date.now(), histories: fetchHistories(listing, false) };
  // The panel hears of a failure when it asks.
  ahead.histories.catch(() => undefined);
}

export function lookUp({ listing, fresh }: { listing: ListingLink; fresh: boolean }): Promise<Histories> {
  const begun = ahead;
  ahead = undefined;
  const isUsable = begun?.id === listing.id && !fresh && Date.now() - begun.at < AHEAD_FOR;
  return isUsable ? begun.histories : fetchHistories(listing, fresh);
}

async function fetchHistories(listing: ListingLink, fresh: boolean): Promise<Histories> {
  const id = (await watchesOf({ listingId: listing.id })).watches[0]?.listingId ?? listing.id;
  const historyOf = (series: "new" | "used"): Promise<History> =>
    (listing.supported
      ? callPublic<History>(`/listings/${encodeURIComponent(id)}/history?series=${series}&range=all`, { fresh })
      : signedInHistory(id, series)
    ).catch((error) => {
      // For a site that it has no rule for, the server asks for a sign-in in place of saying that it has nothing.
      if (httpStatusOf(error) === 404 || httpStatusOf(error) === 401) return NO_HISTORY;
      throw error;
    });
  const [ofNew, ofUsed] = await Promise.all([historyOf("new"), historyOf("used")]);
  return { currency: ofNew.currency ?? listing.currency, new: ofNew.points, used: ofUsed.points };
}

/** Histories of other shops are not public. The user's click is what asks for one. */
async function signedInHistory(id: string, series: "new" | "used"): Promise<History> {
  if (!(await load("device")).device) return NO_HISTORY;
  return (await openAccount()).history.get.query({ id, series, range: "all" });
}
