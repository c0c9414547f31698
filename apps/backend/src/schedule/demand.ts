import { isDeepStrictEqual } from "node:util";
import { updateLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import type { SeriesState } from "../storage/records/matching.ts";
import { intervalOf, staleAfter } from "./plan.ts";

/** Tells the scheduler who is waiting on a series, and brings its next check forward if that matters. */
export async function reportDemand(context: Context, state: SeriesState): Promise<void> {
  const { listingId, series, watches, armed, highestArmed } = state;
  const demand = { watches, armed, nearestTargetMinor: highestArmed };
  await updateLatest(context, [listingId], (before) => {
    if (isDeepStrictEqual(before.demand[series], demand)) return undefined;
    const record = { ...before, demand: { ...before.demand, [series]: demand } };
    const nextCheckAt = record.fetchedAt + intervalOf(record);
    if (record.failure || nextCheckAt >= record.nextCheckAt) return { record, events: [] };
    const staleAt = record.staleAt && Math.min(record.staleAt, staleAfter(record, context.now()));
    const dueAt = record.requestedAt === undefined ? nextCheckAt : undefined;
    return { record: { ...record, nextCheckAt, staleAt }, events: [], dueAt };
  });
}
