// Everything that an install stores, as parts that can be read from one storage and written to a cluster.
import { enqueueAlerts, enqueueNotice } from "../notify/outbox.ts";
import { placeInQueue } from "../schedule/plan.ts";
import { scanPages } from "../storage/access.ts";
import type { ClusterStorage } from "../storage/open-cluster.ts";
import type { NotifyJob } from "../storage/records/alerts.ts";
import type { LogEntry } from "../storage/records/log-events.ts";
import type { Queue, QueueEntry, Storage } from "../storage/storage.ts";
import type { AnyTable } from "../storage/table.ts";
import { type Queues, TABLES, type Tables } from "../storage/tables.ts";
import { addIntent } from "../watches/commit-watch.ts";
import type { Context } from "./context.ts";

const PAGE_SIZE = 1000;

export type ClusterContext = Context & { storage: ClusterStorage };

export interface Part<Item = unknown> {
  name: string;
  /** The same pages each time, as long as the source is unchanged. */
  pages(): AsyncIterable<Item[]>;
  /** It may be given a page again. */
  copy(items: Item[]): Promise<unknown>;
  /** Redis may have lost it since an earlier attempt, so every attempt copies it. */
  inRedis?: boolean;
}

type ItemOf<Name extends keyof Queues> = Queues[Name] extends Queue<infer Item> ? Item : never;

export function partsOf(source: Storage, target: ClusterContext): Part[] {
  const { latest, restoreLog } = target.storage;
  const part = <Item>(typed: Part<Item>): Part => typed as Part;
  return [
    ...(Object.keys(TABLES) as (keyof Tables)[]).map((name) => tablePart(name, source, target.storage)),
    ...queueParts(source, target),
    part({
      name: "latest prices",
      inRedis: true,
      pages: () => scanPages(source.latest),
      copy: (records) =>
        latest.commit(
          records.map((record) => ({ record: { ...record, sequence: 0 }, events: [], dueAt: placeInQueue(record) })),
        ),
    }),
    part({ name: "listing log", inRedis: true, pages: () => logPages(source), copy: restoreLog.add }),
  ];
}

function tablePart(name: keyof Tables, source: Storage, target: Storage): Part {
  const [from, to] = [source, target].map(({ tables }) => tables[name] as unknown as AnyTable) as [AnyTable, AnyTable];
  const copy = (rows: Record<string, unknown>[]): Promise<unknown> =>
    // A swap that is refused met the same row from an earlier attempt.
    TABLES[name].mode === "swap" ? Promise.all(rows.map((row) => to.swap({ ...row, revision: 0 }))) : to.put(rows);
  return { name: TABLES[name].name.replaceAll("_", " "), pages: () => scanPages(from), copy };
}

/** Entries go through the stages' own functions, which know the shard that each belongs in. */
function queueParts(source: Storage, target: Context): Part[] {
  const notify =
    (wave: boolean) =>
    ({ item, dueAt }: QueueEntry<NotifyJob>): Promise<void> =>
      item.type === "notice"
        ? enqueueNotice(target, item, dueAt)
        : enqueueAlerts(target, item.alerts, { wave, dueAt, looks: item.looks });
  const adders: { [Name in keyof Queues]: (entry: QueueEntry<ItemOf<Name>>) => Promise<void> } = {
    watchOutbox: ({ item, dueAt }) => addIntent(target, item, dueAt),
    alertOutbox: notify(false),
    waveOutbox: notify(true),
  };
  return Object.entries(adders).map(([name, add]) => ({
    name: name.replace("Outbox", " outbox"),
    pages: () => source.queues[name as keyof Queues].unfinished(),
    copy: (entries) => Promise.all(entries.map((entry) => add(entry as never))),
  }));
}

async function* logPages({ log }: Storage): AsyncGenerator<LogEntry[]> {
  for (let after = 0; ; ) {
    const entries = await log.read(0, after, PAGE_SIZE);
    const last = entries.at(-1);
    if (!last) return;
    yield entries;
    after = last.position;
  }
}
