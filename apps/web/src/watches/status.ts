// A watch in a shopper's words.
import { GAP_NAMES, isMetAt, type Series } from "@lowtide/shared";
import type { Listing, Watch } from "../api.ts";

export interface Status {
  label: string;
  /** `attention`: it cannot do its job until someone looks. `resting`: it sends nothing now. */
  tone: "met" | "watching" | "waiting" | "attention" | "resting";
}

const PASSING_FAILURES = ["unreachable", "throttled"];

export function statusOf(watch: Watch, listing: Listing, now: number): Status {
  if (watch.paused) return { label: pauseLabel(watch, now), tone: "resting" };
  if (watch.awaited?.problem) return { label: "Needs a target", tone: "attention" };
  const offer = listing.offers[watch.series];
  if (listing.unconfirmed[watch.series]) return { label: "Unconfirmed", tone: "attention" };
  if (isFailing(listing, watch.series)) return { label: "Cannot check", tone: "attention" };
  if (!offer) return { label: listing.lastCheckedAt ? GAP_NAMES.no_offer : "Checking", tone: "waiting" };
  if (offer.gap) return { label: GAP_NAMES[offer.gap], tone: offer.stale ? "attention" : "waiting" };
  const isMet = isMetAt(watch, offer.priceMinor);
  if (watch.kind === "restock") return { label: "In stock", tone: isMet ? "met" : "watching" };
  return isMet ? { label: "Target met", tone: "met" } : { label: "Watching", tone: "watching" };
}

/** A shop that was briefly out of reach is not worth a warning while its price is fresh. */
export function isFailing({ failure, offers }: Listing, series: Series): boolean {
  return failure !== null && (!PASSING_FAILURES.includes(failure.reason) || (offers[series]?.stale ?? true));
}

function pauseLabel({ boughtAt, snoozedUntil, endsAt }: Watch, now: number): string {
  if (boughtAt) return "Bought";
  if (snoozedUntil) return "Snoozed";
  return endsAt && Date.parse(endsAt) <= now ? "Ended" : "Paused";
}

/** The share of today's price that must still go. Zero or less when the target is met. */
export function distanceToTarget({ series, targetMinor }: Watch, listing: Listing): number | null {
  const priceMinor = listing.offers[series]?.priceMinor;
  return priceMinor && targetMinor ? (priceMinor - targetMinor) / priceMinor : null;
}

export function titleOf({ title, url }: Pick<Listing, "title" | "url">): string {
  return title ?? url.replace(/^https?:\/\/(?:www\.)?/, "");
}
