import { updateLatest } from "../detect/latest.ts";
import { withStaleGaps } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import { placeInQueue } from "./plan.ts";

/**
 * Puts listings ahead of ordinary checks. A listing that is already waiting keeps its place, and is checked
 * once more if its fetch had begun. `isNeeded` can leave out those that turn out not to need it.
 */
export async function requestCheck(
  context: Context,
  listingIds: string[],
  isNeeded: (record: LatestRecord) => boolean = () => true,
): Promise<void> {
  await updateLatest(context, listingIds, (before) => {
    if (!isNeeded(before)) return undefined;
    const { record, events } = withStaleGaps(before, context.now());
    const requested = { ...record, requestedAt: context.now() };
    return { record: requested, events, dueAt: record.requestedAt === undefined ? placeInQueue(requested) : undefined };
  });
}
