import type { Context } from "../runtime/context.ts";
import type { AlertReference, NotifyJob } from "../storage/records/alerts.ts";
import { shardOf } from "../storage/shard.ts";
import { waitingAlerts } from "./stored-alerts.ts";

const ALERTS_PER_ENTRY = 250;

interface Placement {
  /** Part of a large crossing, or a retry: it goes under the quota, and delays no other alert. */
  wave: boolean;
  dueAt?: number;
  looks?: number;
}

/** A user's alerts always go to one shard, so that one notifier paces their messages. */
export async function enqueueAlerts(
  { storage, now }: Context,
  alerts: AlertReference[],
  { wave, dueAt = now(), looks = 0 }: Placement,
): Promise<void> {
  const entries: { shard: number; dueAt: number; item: NotifyJob }[] = [];
  for (const [shard, ofShard] of Map.groupBy(alerts, ({ userId }) => shardOf(userId, storage.shardCount))) {
    const references = ofShard.map(({ userId, position, id }) => ({ userId, position, id }));
    for (let start = 0; start < references.length; start += ALERTS_PER_ENTRY) {
      entries.push({
        shard,
        dueAt,
        item: { type: "alerts", alerts: references.slice(start, start + ALERTS_PER_ENTRY), looks },
      });
    }
  }
  if (entries.length > 0) await storage.queues[wave ? "waveOutbox" : "alertOutbox"].add(entries);
}

/** Has the notifier look at a user's waiting alerts now, since what they wait for may have been changed. */
export async function revisitWaiting(context: Context, userId: string): Promise<void> {
  const mailbox = await context.storage.tables.mailboxes.get({ userId });
  await enqueueAlerts(context, await waitingAlerts(context, userId, mailbox?.heldFrom), { wave: false });
}

export function enqueueNotice({ storage }: Context, job: NotifyJob & { type: "notice" }, dueAt: number): Promise<void> {
  return storage.queues.waveOutbox.add([{ shard: shardOf(job.userId, storage.shardCount), dueAt, item: job }]);
}
