// By the end of quiet hours or a summary's wait, the last check can be hours old. So the shop is asked shortly before.
import { MINUTE } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { bringForward } from "../schedule/request-check.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Composed } from "./compose.ts";

/** Time for 30 pages of one shop at the default rate. The message does not wait for the checks, which would split it. */
const LEAD = 5 * MINUTE;

export function nextLookAt(sendAt: number, now: number): number {
  return sendAt - now > LEAD ? sendAt - LEAD : sendAt;
}

/** Makes the listings due whose alerts will go soon. */
export async function checkAhead(context: Context, everyone: Composed[]): Promise<void> {
  const now = context.now();
  const isOld = ({ fetchedAt, nextCheckAt }: LatestRecord): boolean => now - fetchedAt > LEAD && nextCheckAt > now;
  const listingIds = new Set<string>();
  for (const { plan, judged } of everyone) {
    for (const [id, sendAt] of plan.waits) {
      const one = judged.get(id);
      if (one && sendAt !== "soon" && sendAt - now <= LEAD && isOld(one.facts.latest))
        listingIds.add(one.alert.listingId);
    }
  }
  if (listingIds.size > 0) await bringForward(context, [...listingIds], now, isOld);
}
