import { scanPages } from "../access.ts";
import { positionOf } from "../cql/queue-shard.ts";
import type { QueueEntry, Storage } from "../storage.ts";
import { LASTING_TABLES, QUEUE_NAMES, type Queues, TABLES, type Tables } from "../tables.ts";
import { noteKeyOf } from "./note-writes.ts";
import type { SnapshotPart } from "./read-snapshot.ts";

export type StoredPart = SnapshotPart &
  ({ isOutbox: true; outbox: keyof Queues } | { isOutbox?: never; table: keyof Tables });

export function storedParts({ tables, queues }: Storage): StoredPart[] {
  const outboxes = (Object.keys(queues) as (keyof Queues)[]).map((outbox) => ({
    outbox,
    isOutbox: true as const,
    name: QUEUE_NAMES[outbox],
    pages: () => queues[outbox].unfinished(),
    keyOf: (entry: object) => positionOf(entry as QueueEntry<unknown>).id,
  }));
  const ofTables = LASTING_TABLES.map((table) => ({
    table,
    name: TABLES[table].name,
    pages: () => scanPages<object>(tables[table]),
    keyOf: noteKeyOf(TABLES[table]) as (row: object) => string,
  }));
  return [...outboxes, ...ofTables];
}
