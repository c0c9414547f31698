// Everything that an install stores, as parts that can be read from one storage and written to a cluster.
import { placeInQueue } from "../../schedule/plan.ts";
import { scanPages } from "../../storage/access.ts";
import type { ClusterStorage } from "../../storage/open-cluster.ts";
import type { LogEntry } from "../../storage/records/log-events.ts";
import type { Storage } from "../../storage/storage.ts";
import type { AnyTable } from "../../storage/table.ts";
import { type Queues, TABLES, type Tables } from "../../storage/tables.ts";
import type { Context } from "../context.ts";
import { type Requeued, requeue } from "./requeue.ts";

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
  // A scan's cursor means nothing to another kind of storage, so a sweep begins again.
  const afresh = { revision: 0, ...(name === "sweeps" && { cursor: null }) };
  const copy = (rows: Record<string, unknown>[]): Promise<unknown> =>
    // A swap that is refused met the same row from an earlier attempt.
    TABLES[name].mode === "swap" ? Promise.all(rows.map((row) => to.swap({ ...row, ...afresh }))) : to.put(rows);
  return { name: TABLES[name].name.replaceAll("_", " "), pages: () => scanPages(from), copy };
}

function queueParts(source: Storage, target: Context): Part[] {
  return Object.entries(source.queues).map(([name, queue]) => ({
    name: name.replace("Outbox", " outbox"),
    pages: () => queue.unfinished(),
    copy: (entries) => Promise.all(entries.map((entry) => requeue(target, name as keyof Queues, entry as Requeued))),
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
