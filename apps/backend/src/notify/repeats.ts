// A wrong high price or sell-out re-arms watches. Once it is retracted, the return is no news.
// Nor is a price that was told and retracted, if the next check finds it after all.
import { pointsSince } from "../history/points.ts";
import { cannotBeBought, type Point } from "../history/standing.ts";
import { lowestTargetStillMet } from "../match/targets.ts";
import type { Context } from "../runtime/context.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import { reachedNoChannel } from "./deliveries.ts";
import { type OfferFacts, sharedFacts } from "./offer-facts.ts";
import { alertsBetween } from "./stored-alerts.ts";

/** An alert, or one that has not fired yet and so has no price. */
type Firing = Pick<Alert, "userId" | "watchId" | "listingId" | "series" | "targetMinor" | "rise"> & {
  priceMinor?: number;
};

/** A repeat counts as told, at the price of the alert that it repeated. */
export function isTold({ status, withdrawnFor }: Alert): boolean {
  return status === "sent" || withdrawnFor === "already_told";
}

/** Only after a retraction since the watch last fired. After a new pick, that alert was about another price on the page. */
export function mayRepeat({ rise }: Firing, { baselinesAt, listing }: OfferFacts): boolean {
  return !!rise && rise.firedAt < baselinesAt && rise.firedAt > (listing?.repickedAt ?? 0) * 1000;
}

/** Gives the earlier alert that one would only repeat. The alerts of one outbox entry share their readings of history. */
export function repeatFinder(context: Context): (alert: Firing) => Promise<Alert | undefined> {
  const read = new Map<string, Promise<Point[]>>();
  return async ({ userId, watchId, listingId, series, priceMinor, targetMinor, rise }) => {
    if (!rise) return undefined;
    // A position can be later than the time of a price that follows it in the log.
    const from = Math.min(Math.floor(rise.firedAt / 1000), rise.at - 1);
    const key = `${from} ${series} ${listingId}`;
    const standing = read.get(key) ?? pointsSince(context, { listingId, series }, from);
    read.set(key, standing);
    const points = await standing;
    if (points.some((point) => rearms(point, targetMinor))) return undefined;
    const prices = points.flatMap((point) => point.priceMinor ?? []);
    const ofThatEvent = await alertsBetween(context, userId, { from: rise.firedAt, to: rise.firedAt });
    return ofThatEvent.find((alert) => alert.watchId === watchId && toldOneOf(alert, prices.concat(priceMinor ?? [])));
  };
}

/** Whether an ARMED watch's next alert would be withheld, as things stand. */
export async function wouldRepeat(context: Context, record: WatchRecord): Promise<boolean> {
  if (!record.roseAt || !record.firedAt) return false;
  const next = { ...record, rise: { at: record.roseAt, firedAt: record.firedAt } };
  return mayRepeat(next, await sharedFacts(context)(record)) && (await repeatFinder(context)(next)) !== undefined;
}

/** An alert with no target is a restock. */
function rearms(point: Point, targetMinor: number | null): boolean {
  if (targetMinor === null) return cannotBeBought(point);
  return point.priceMinor !== null && lowestTargetStillMet(point.priceMinor) > targetMinor;
}

function toldOneOf(alert: Alert, truePrices: number[]): boolean {
  // A message gives the price at its sending. A repeat had none, and carries the price of an older one.
  const told = alert.status === "sent" ? [alert.toldMinor] : [alert.toldMinor, alert.priceMinor];
  return truePrices.some((price) => told.includes(price)) && isTold(alert) && !reachedNoChannel(alert);
}
