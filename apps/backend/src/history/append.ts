import type { Context } from "../runtime/context.ts";
import type { LogEntry, PriceEvent } from "../storage/records/log-events.ts";
import { pointInForce, yearOf } from "./points.ts";

/** A repeat rewrites the same row, and cannot undo a retraction, which has a later stamp. */
export async function appendPoint({ storage }: Context, { event, position }: LogEntry<PriceEvent>): Promise<void> {
  const { type: _, ...point } = event;
  await storage.tables.history.put([{ ...point, year: yearOf(event.at), stamp: position }]);
}

/** For an observation that was published again after a rebuild. History may be ahead of the matcher, so it is asked. */
export async function appendPointIfNew(context: Context, entry: LogEntry<PriceEvent>, firstAt: number): Promise<void> {
  const { event } = entry;
  const last = await pointInForce(context, event, { time: event.at, firstAt });
  if (last?.priceMinor !== event.priceMinor || last.gap !== event.gap) await appendPoint(context, entry);
}
