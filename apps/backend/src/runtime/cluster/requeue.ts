import { enqueueAlerts, enqueueNotice } from "../../notify/outbox.ts";
import type { NotifyJob } from "../../storage/records/alerts.ts";
import type { BaselineReset } from "../../storage/records/log-events.ts";
import type { WatchIntent } from "../../storage/records/watches.ts";
import type { QueueEntry } from "../../storage/storage.ts";
import type { Queues } from "../../storage/tables.ts";
import { addIntent } from "../../watches/commit-watch.ts";
import type { Context } from "../context.ts";

export type Requeued = Pick<QueueEntry<unknown>, "item" | "dueAt">;

export function requeueAll(context: Context, name: keyof Queues, entries: unknown[]): Promise<unknown> {
  return Promise.all(entries.map((entry) => requeue(context, name, entry as Requeued)));
}

/** The stages' own functions choose the shard, since the entry may come from an install with another number of them. */
export function requeue(context: Context, name: keyof Queues, { item, dueAt }: Requeued): Promise<void> {
  const notify = (job: NotifyJob, wave: boolean): Promise<void> =>
    job.type === "notice"
      ? enqueueNotice(context, job, dueAt)
      : enqueueAlerts(context, job.alerts, { wave, dueAt, looks: job.looks });
  switch (name) {
    case "watchOutbox":
      return addIntent(context, item as WatchIntent | BaselineReset, dueAt);
    case "alertOutbox":
      return notify(item as NotifyJob, false);
    case "waveOutbox":
      return notify(item as NotifyJob, true);
  }
}
