import { updateLatest } from "../detect/latest.ts";
import { withStaleGaps } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import { isUntried, placeInQueue } from "./plan.ts";

/**
 * Puts listings ahead of ordinary checks. One whose fetch had begun is dispatched again, as its checker may
 * have died. `isNeeded` can leave out those that turn out not to need it.
 */
export async function requestCheck(
  context: Context,
  listingIds: string[],
  isNeeded: (record: LatestRecord) => boolean = () => true,
): Promise<void> {
  await updateLatest(context, listingIds, (before) => {
    if (!isNeeded(before)) return undefined;
    const now = context.now();
    const { record, events } = withStaleGaps(before, now);
    // A check that was asked for takes no short cut, so it mends a row whose details differ from the digest.
    const requested = { ...record, requestedAt: now, detailsDigest: undefined };
    // Asking again for a first check brings it to the front, since it may be deep in an import.
    const keepsPlace = record.requestedAt !== undefined && !isUntried(record);
    return { record: requested, events, dueAt: placeInQueue(keepsPlace ? record : requested) };
  });
}

/** Makes listings due by then, but not ahead of other checks: many at once would crowd out the urgent ones. */
export async function bringForward(
  context: Context,
  listingIds: string[],
  dueBy: number,
  isNeeded: (record: LatestRecord) => boolean,
): Promise<number> {
  const changes = await updateLatest(context, listingIds, (before) => {
    if (!isNeeded(before) || before.requestedAt !== undefined) return undefined;
    const record = { ...before, nextCheckAt: Math.min(before.nextCheckAt, dueBy) };
    return { record, events: [], dueAt: placeInQueue(record) };
  });
  return changes.length;
}
