// Everything that an install stores, as parts that can be read from one storage and written to a cluster.
import { placeInQueue } from "../../schedule/plan.ts";
import { scanPages } from "../../storage/access.ts";
import type { ClusterStorage } from "../../storage/open-cluster.ts";
import type { LogEntry } from "../../storage/records/log-events.ts";
import type { Storage } from "../../storage/storage.ts";
import type { AnyRow, AnyTable } from "../../storage/table.ts";
import { LASTING_TABLES, type Queues, TABLES, type Tables } from "../../storage/tables.ts";
import type { Context } from "../context.ts";
import { requeueAll } from "./requeue.ts";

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
    ...LASTING_TABLES.map((name) => part(tablePart(name, source, target.storage))),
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
    part({ name: "listing log", inRedis: true, pages: () => logPages(source), copy: restoreLog }),
  ];
}

function tablePart(name: keyof Tables, source: Storage, target: Storage): Part<object> {
  return {
    name: TABLES[name].name.replaceAll("_", " "),
    pages: () => scanPages<object>(source.tables[name]),
    copy: (rows) => copyRows(target, name, rows),
  };
}

/** It may be given a row again. */
export function copyRows({ tables }: Storage, name: keyof Tables, rows: object[]): Promise<void> {
  const table = tables[name] as unknown as AnyTable;
  // A scan's cursor means nothing to another storage, so a sweep begins again.
  const copies = (name === "sweeps" ? rows.map((row) => ({ ...row, cursor: null })) : rows) as AnyRow[];
  return TABLES[name].mode === "swap" ? table.load(copies) : table.put(copies);
}

function queueParts(source: Storage, target: Context): Part[] {
  return Object.entries(source.queues).map(([name, queue]) => ({
    name: name.replace("Outbox", " outbox"),
    pages: () => queue.unfinished(),
    copy: (entries) => requeueAll(target, name as keyof Queues, entries),
  }));
}

export async function* logPages({ log }: Storage): AsyncGenerator<LogEntry[]> {
  for (let partition = 0; partition < log.partitionCount; partition += 1) {
    for (let after = 0, isMore = true; isMore;) {
      const entries = await log.read(partition, after, PAGE_SIZE);
      if (entries.length > 0) yield entries;
      after = entries.at(-1)?.position ?? after;
      isMore = entries.length === PAGE_SIZE;
    }
  }
}
