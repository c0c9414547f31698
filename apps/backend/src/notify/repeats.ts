// A wrong high price re-arms watches. Once it is retracted there was no rise, and so the return is no news.
// Nor is a price that was told and retracted, if the next check finds it after all.
import { pointsSince } from "../history/points.ts";
import type { Point } from "../history/standing.ts";
import { lowestTargetStillMet } from "../match/targets.ts";
import type { Context } from "../runtime/context.ts";
import type { Alert } from "../storage/records/alerts.ts";
import { reachedNoChannel } from "./deliveries.ts";
import type { OfferFacts } from "./offer-facts.ts";
import { alertsBetween } from "./stored-alerts.ts";

/** A repeat counts as told, at the price of the alert that it repeated. */
export function isTold({ status, withdrawnFor }: Alert): boolean {
  return status === "sent" || withdrawnFor === "already_told";
}

/** Only after a retraction since the watch last fired. After a new pick, that alert was about another price on the page. */
export function mayRepeat({ rise }: Alert, { baselinesAt, listing }: OfferFacts): boolean {
  return !!rise && rise.firedAt < baselinesAt && rise.firedAt > (listing?.repickedAt ?? 0) * 1000;
}

/** Gives the earlier alert that one would only repeat. The alerts of one outbox entry share their readings of history. */
export function repeatFinder(context: Context): (alert: Alert) => Promise<Alert | undefined> {
  const read = new Map<string, Promise<Point[]>>();
  return async ({ userId, watchId, listingId, series, priceMinor, targetMinor, rise }) => {
    if (!rise || targetMinor === null) return undefined;
    // A position can be later than the time of a price that follows it in the log.
    const from = Math.min(Math.floor(rise.firedAt / 1000), rise.at - 1);
    const key = `${from} ${series} ${listingId}`;
    const standing = read.get(key) ?? pointsSince(context, { listingId, series }, from);
    read.set(key, standing);
    const prices = (await standing).flatMap((point) => point.priceMinor ?? []);
    if (prices.some((price) => lowestTargetStillMet(price) > targetMinor)) return undefined;
    const ofThatEvent = await alertsBetween(context, userId, { from: rise.firedAt, to: rise.firedAt });
    return ofThatEvent.find((alert) => alert.watchId === watchId && toldOneOf(alert, [priceMinor, ...prices]));
  };
}

function toldOneOf(alert: Alert, truePrices: number[]): boolean {
  const wasTrue = truePrices.some((price) => price === alert.priceMinor || price === alert.toldMinor);
  return wasTrue && isTold(alert) && !reachedNoChannel(alert);
}
