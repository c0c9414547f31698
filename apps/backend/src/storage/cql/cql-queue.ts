import { SECOND } from "@lowtide/shared";
import pLimit, { type LimitFunction } from "p-limit";
import { newId } from "../../runtime/ids.ts";
import { gathered } from "../gathered.ts";
import type { Noted } from "../snapshot/note-writes.ts";
import type { Queue, QueueEntry, Signals } from "../storage.ts";
import { QueueReader, startOf } from "./queue-reader.ts";
import { encodeEntry, minuteOf, positionOf, QueueShard, SEAL_LAG } from "./queue-shard.ts";
import type { Session } from "./session.ts";

const END_OF_TIME = Number.MAX_SAFE_INTEGER;
const MOST_MINUTES_REMEMBERED = 100;

interface QueueOptions {
  name: string;
  shardCount: number;
  signals: Signals;
  now: () => number;
  tablePrefix: string;
  noted: Noted;
}

interface OpenShard {
  stored: QueueShard;
  reader: QueueReader;
  oneAtATime: LimitFunction;
  /** The highest seal that this process has seen as a writer. */
  seal: number;
  listedMinutes: Set<number>;
}

type NewEntry = Omit<QueueEntry<unknown>, "id">;

export function cqlQueue<Item>(session: Session, options: QueueOptions): Queue<Item> {
  const { name, shardCount, signals, now, tablePrefix, noted } = options;
  const shards = Array.from({ length: shardCount }, (_, shard): OpenShard => {
    const stored = new QueueShard(session, tablePrefix, name, shard);
    return { stored, reader: new QueueReader(stored), oneAtATime: pLimit(1), seal: 0, listedMinutes: new Set() };
  });
  const topicOf = (shard: number): string => `queue:${name}:${shard}`;

  function open(shard: number): OpenShard {
    const found = shards[shard];
    if (!found) throw new RangeError(`The ${name} queue has no shard ${shard}.`);
    return found;
  }

  async function eachShard<Entry extends NewEntry>(
    entries: Entry[],
    work: (shard: number, entries: Entry[]) => Promise<void>,
  ): Promise<void> {
    await Promise.all([...Map.groupBy(entries, ({ shard }) => shard)].map(([shard, members]) => work(shard, members)));
  }

  return {
    add: gathered((entries) =>
      eachShard(entries, async (shard, members) => {
        const batch = newId(now());
        const added = members.map((entry, index) => ({ ...entry, id: batch + index.toString(36).padStart(4, "0") }));
        await noted(
          () => added.map(({ id }) => [name, id, null]),
          () => addAheadOfSeal(open(shard), added, now()),
        );
        signals.send(topicOf(shard), "");
      }),
    ),
    async due(request) {
      const { reader, oneAtATime } = open(request.shard);
      // An entry may be finished, and leave the caller's hand, between our read of it and our answer.
      const inHand = new Set(request.inHand);
      return oneAtATime(() => reader.due({ ...request, inHand }));
    },
    finish: (entries) =>
      eachShard(entries, async (shard, members) => {
        const { stored, reader } = open(shard);
        await noted(
          () => members.map((entry) => [name, positionOf(entry).id, entry]),
          () => stored.finish(members.map(positionOf)),
        );
        for (const { id } of members) reader.finished(id);
      }),
    async *unfinished(dueBy = END_OF_TIME) {
      for (const { stored } of shards) {
        const { cursor, seal } = await stored.marks();
        const through = Math.max(Math.floor(dueBy), seal + SEAL_LAG);
        for await (const minute of stored.minutes(cursor, through)) {
          for await (const page of stored.entries(minute, startOf(cursor), through)) {
            const entries = page
              .flatMap((entry) => (entry.body ? [stored.decode<Item>(entry)] : []))
              .filter(({ dueAt }) => dueAt <= dueBy);
            if (entries.length > 0) yield entries;
          }
        }
      }
    },
    listen(shard, wake) {
      const { reader } = open(shard);
      reader.rouse({ hearsHints: true });
      const stop = signals.listen(topicOf(shard), () => {
        reader.rouse({ hearsHints: true });
        wake();
      });
      return () => {
        stop();
        reader.rouse({ hearsHints: false });
      };
    },
  };
}

/** An entry is added only once a seal read after its write has not passed it. The clock merely saves a second try. */
async function addAheadOfSeal(shard: OpenShard, entries: QueueEntry<unknown>[], now: number): Promise<void> {
  const readSeal = async (): Promise<void> => {
    const { seal } = await shard.stored.marks();
    shard.seal = Math.max(shard.seal, seal);
  };
  if (entries.some(({ dueAt }) => dueAt < now - SECOND)) await readSeal();
  let waiting = entries.map((entry) => ({ id: entry.id, place: Math.floor(entry.dueAt), body: encodeEntry(entry) }));
  for (let attempt = 1; waiting.length > 0; attempt++) {
    // A writer that is passed again and again is slower than the reader's seals, and must aim further ahead.
    const margin = SEAL_LAG * Math.max(1, attempt - 1);
    const placed = waiting.map((entry) => ({ ...entry, place: Math.max(entry.place, shard.seal + margin) }));
    await listMinutes(shard, new Set(placed.map(({ place }) => minuteOf(place))));
    await shard.stored.add(placed);
    await readSeal();
    waiting = placed.filter(({ place }) => place < shard.seal);
    // Nobody has been told that these were added, so they may be withdrawn before they are written again.
    await shard.stored.finish(waiting);
  }
}

async function listMinutes({ stored, listedMinutes }: OpenShard, minutes: Set<number>): Promise<void> {
  const unlisted = [...minutes].filter((minute) => !listedMinutes.has(minute));
  await Promise.all(unlisted.map((minute) => stored.listMinute(minute)));
  if (listedMinutes.size > MOST_MINUTES_REMEMBERED) listedMinutes.clear();
  for (const minute of unlisted) listedMinutes.add(minute);
}
