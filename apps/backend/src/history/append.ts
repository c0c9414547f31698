import type { Context } from "../runtime/context.ts";
import type { LogEntry, PriceEvent } from "../storage/records/log-events.ts";
import { historyGrew } from "./changes.ts";
import { pointsLeadingTo, yearOf } from "./points.ts";
import { isSameOffer } from "./standing.ts";

/** A repeat rewrites the same row, and cannot undo a retraction, which has a later stamp. */
export async function appendPoint(context: Context, { event, position }: LogEntry<PriceEvent>): Promise<void> {
  const { type: _, ...point } = event;
  await context.storage.tables.history.put([{ ...point, year: yearOf(event.at), stamp: position }]);
  historyGrew(context, event);
}

/** For an observation that was published again after a rebuild. History may be ahead of the matcher, so it is asked. */
export async function appendPointIfNew(context: Context, entry: LogEntry<PriceEvent>, firstAt: number): Promise<void> {
  const { event } = entry;
  const last = (await pointsLeadingTo(context, { ...event, firstAt }, event.at)).at(-1);
  // After a retracted point even the same price is news: it ends the span that nobody saw.
  if (last?.retractedAt || !isSameOffer(last, event)) await appendPoint(context, entry);
}
