// Sees each committed watch change and reset of baselines through to the matcher, and ends snoozes and watches on time.
import { DAY } from "@lowtide/shared";
import { hasApplied } from "../match/series-state.ts";
import type { Lease } from "../runtime/cluster/share-work.ts";
import type { Context } from "../runtime/context.ts";
import { createQueueWorker } from "../runtime/queue-worker.ts";
import type { Worker } from "../runtime/worker.ts";
import { reportFavourite } from "../schedule/demand.ts";
import type { BaselineReset } from "../storage/records/log-events.ts";
import type { Watch, WatchIntent } from "../storage/records/watches.ts";
import { awaitsCurrency, settleOrWait } from "./awaited-currency.ts";
import { addIntent, commitWatch, RELAY_DELAY, watchEvent } from "./commit-watch.ts";
import { moveToOwnSeries } from "./own-series.ts";
import { atTime, nextTimedChange } from "./watch-edits.ts";

export function createRelay(context: Context, lease: Lease): Worker {
  return createQueueWorker(context, {
    name: "watchOutbox",
    queue: context.storage.queues.watchOutbox,
    lease,
    handle: (intent) => ("baseline" in intent ? relayReset(context, intent) : relay(context, intent)),
    readSize: 500,
    mostUnderWay: 1000,
  });
}

async function relay(context: Context, intent: WatchIntent): Promise<void> {
  const { storage, now } = context;
  const key = { userId: intent.userId, id: intent.watchId };
  const [watch, record] = await Promise.all([storage.tables.watches.get(key), storage.tables.watchRecords.get(intent)]);
  if (!watch || watch.version < intent.version) {
    // Its writer died or is slow. Raising the revision makes a slow one start over, with a new intent.
    const isFenced = await storage.tables.watches.swap(watch ?? placeholder(key, now()));
    return isFenced ? undefined : relay(context, intent);
  }
  if ((record?.version ?? 0) < intent.version) {
    if (watch.rebasedAfter) await repeatIfUnapplied(context, watch.rebasedAfter);
    await storage.log.append([watchEvent(watch)]);
    return addIntent(context, intent, now() + RELAY_DELAY);
  }
  await reportFavourite(context, watch);
  if (watch.version > intent.version || (await moveToOwnSeries(context, watch))) return;
  if (awaitsCurrency(watch)) await settleOrWait(context, watch);
  const changesAt = nextTimedChange(watch);
  if (changesAt === undefined) return;
  if (changesAt > now()) await addIntent(context, intent, changesAt);
  else await commitWatch(context, key, (current) => atTime(current ?? watch, now()));
}

async function relayReset(context: Context, reset: BaselineReset): Promise<void> {
  if (await repeatIfUnapplied(context, reset)) await addIntent(context, reset, context.now() + RELAY_DELAY);
}

/** No later check would make up for these events, as one does for a price that Redis lost. */
async function repeatIfUnapplied({ storage }: Context, { gap, baseline }: BaselineReset): Promise<boolean> {
  if (hasApplied(await storage.tables.seriesStates.get(baseline), baseline)) return false;
  await storage.log.append([...(gap ? [gap] : []), { ...baseline, repeated: true }]);
  return true;
}

function placeholder(key: { userId: string; id: string }, now: number): Watch {
  const unused = { listingId: "", series: "new", kind: "under", createdAt: now, paused: false } as const;
  return { ...key, ...unused, version: 0, resumedVersion: 0, deleted: true, expiresAt: now + DAY, revision: 0 };
}
