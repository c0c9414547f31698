// A wrong high price re-arms watches. Once it is retracted there was no rise, and so the return is no news.
import { pointsSince } from "../history/points.ts";
import type { Point } from "../history/standing.ts";
import { lowestTargetStillMet } from "../match/targets.ts";
import type { Context } from "../runtime/context.ts";
import type { Alert } from "../storage/records/alerts.ts";
import { alertsBetween } from "./stored-alerts.ts";

/** A repeat counts as told, at the price of the alert that it repeated. */
export function isTold({ status, withdrawnFor }: Alert): boolean {
  return status === "sent" || withdrawnFor === "already_told";
}

/** Gives the earlier alert that one would only repeat. The alerts of one outbox entry share their readings of history. */
export function repeatFinder(context: Context): (alert: Alert) => Promise<Alert | undefined> {
  const read = new Map<string, Promise<Point[]>>();
  return async ({ userId, watchId, listingId, series, targetMinor, rise }) => {
    if (!rise || targetMinor === null) return undefined;
    const key = `${rise.at} ${series} ${listingId}`;
    const standing = read.get(key) ?? pointsSince(context, { listingId, series }, rise.at);
    read.set(key, standing);
    if ((await standing).some(({ priceMinor }) => lowestTargetStillMet(priceMinor ?? 0) > targetMinor))
      return undefined;
    const earlier = await alertsBetween(context, userId, { from: rise.firedAt, to: rise.firedAt });
    return earlier.find((alert) => alert.watchId === watchId && isTold(alert));
  };
}
