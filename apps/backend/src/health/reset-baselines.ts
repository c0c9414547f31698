// What has to follow when prices that were published turn out not to be true.
import { updateLatest } from "../detect/latest.ts";
import { pointTime } from "../detect/staleness.ts";
import type { SeriesKey } from "../history/points.ts";
import { watchersOf } from "../match/watchers.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { placeInQueue } from "../schedule/plan.ts";
import type { LatestSeries } from "../storage/records/latest.ts";
import type { BaselineEvent, PriceEvent, Struck } from "../storage/records/log-events.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import { addIntent, RELAY_DELAY } from "../watches/commit-watch.ts";
import { rebaseWatch } from "../watches/manage-watches.ts";

export interface Reset {
  /** Baselines leave out the points up to this time. */
  since: number;
  struck?: Struck;
  /** The series as it should now be, or undefined to leave it. Its `changedAt` is seen to here. */
  amend(latest: LatestSeries): LatestSeries | undefined;
  /** Whether a watch's target came from a price that no longer counts. */
  restsOnIt(watch: WatchRecord): boolean;
}

/** True when the series now waits in a gap for a fresh check, which the caller asks for. */
export async function resetBaselines(context: Context, key: SeriesKey, reset: Reset): Promise<boolean> {
  const { listingId, series } = key;
  const { since, struck } = reset;
  const baseline: BaselineEvent = { type: "baseline", listingId, series, since, struck, askedAt: context.now() };
  const [change] = await updateLatest(context, [listingId], (before) => {
    const now = context.now();
    const latest = before.series[series] ?? { priceMinor: null, gap: null, changedAt: 0 };
    const amended = reset.amend(latest);
    if (!amended) return { record: before, events: [baseline], gap: undefined, isUnchecked: false };
    let gap: PriceEvent | undefined;
    const isUnchecked = amended.gap === "unchecked";
    if (isUnchecked && latest.gap !== "unchecked" && latest.changedAt > 0) {
      amended.changedAt = pointTime(latest, now);
      const point = { at: amended.changedAt, priceMinor: null, gap: amended.gap, source: "lowtide" };
      gap = { type: "price", listingId, series, ...point };
    }
    // A check that is under way may bring the same wrong price, and this time overtakes it.
    const fetchedAt = Math.max(before.fetchedAt, now);
    const record = { ...before, fetchedAt, series: { ...before.series, [series]: amended } };
    return { record, events: gap ? [gap, baseline] : [baseline], gap, dueAt: placeInQueue(record), isUnchecked };
  });
  if (!change) return false;
  const published = { gap: change.gap, baseline };
  await addIntent(context, published, context.now() + RELAY_DELAY);
  for await (const watches of watchersOf(context, listingId)) {
    const resting = watches.filter((watch) => watch.series === series && reset.restsOnIt(watch));
    await Promise.all(
      resting.map(({ userId, watchId }) => rebaseWatch(context, { userId, id: watchId }, published).catch(ifDeleted)),
    );
  }
  return change.isUnchecked;
}

function ifDeleted(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}
