import type { Context } from "../runtime/context.ts";
import type { LogEntry, PriceEvent } from "../storage/records/log-events.ts";
import { historyGrew } from "./changes.ts";
import { pointsLeadingTo, yearOf } from "./points.ts";
import { isSameOffer } from "./standing.ts";

/** A repeat rewrites the same row, and cannot undo a retraction, which has a later stamp. */
export async function appendPoints(context: Context, entries: LogEntry<PriceEvent>[]): Promise<void> {
  const points = entries.map(({ event: { type: _, ...point }, position }) =>
    Object.assign(point, { year: yearOf(point.at), stamp: position }),
  );
  await context.storage.tables.history.put(points);
  for (const point of points) historyGrew(context, point);
}

/** For an observation that was published again after a rebuild. History may be ahead of the matcher, so it is asked. */
export async function isNewToHistory(context: Context, event: PriceEvent, firstAt: number): Promise<boolean> {
  const last = (await pointsLeadingTo(context, { ...event, firstAt }, event.at)).at(-1);
  // After a retracted point even the same price is news: it ends the span that nobody saw.
  return Boolean(last?.retractedAt) || !isSameOffer(last, event);
}
