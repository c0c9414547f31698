import { SECOND } from "@lowtide/shared";
import type { Queue, QueueEntry } from "../storage.ts";
import { entryId, minuteOf, type Position, type QueueShard, SEAL_LAG } from "./queue-shard.ts";

type Request = Parameters<Queue<unknown>["due"]>[0];

const SEAL_STEP = SECOND;
/** Another process may have had the shard meanwhile. */
const MARKS_LIFE = 10 * SECOND;
/** An empty shard is read at every third poll, which bounds the delay when a hint is lost. */
const REST = 2.5 * SECOND;

/**
 * Reads one shard by cursor. A span is read for the last time only after a seal past it has been stored: a writer
 * either wrote before the seal, and is seen, or sees the seal and writes again further on.
 * An idle shard costs one read of its list of minutes, and none while it rests.
 */
export class QueueReader {
  readonly #shard: QueueShard;
  #seal = 0;
  #cursor = 0;
  #marksReadAt = Number.NEGATIVE_INFINITY;
  #wantsSeal = true;
  /** Every entry up to here is finished or in `#open`. */
  #readTo: Position = startOf(0);
  /** The places of unfinished entries that have been passed, by id. */
  readonly #open = new Map<string, number>();
  readonly #minutes = new Set<number>();
  #hearsHints = false;
  /** When a read began that found nothing on its way, unless a hint has come since. */
  #restsFrom: number | undefined;

  constructor(shard: QueueShard) {
    this.#shard = shard;
  }

  async due<Item>(request: Request): Promise<QueueEntry<Item>[]> {
    const now = Math.floor(request.now);
    if (this.#restsFrom !== undefined && now >= this.#restsFrom && now < this.#restsFrom + REST) return [];
    this.#restsFrom = this.#hearsHints ? now : undefined;
    try {
      const due = await this.#look<Item>(request, now);
      if (this.#minutes.size > 0) this.#restsFrom = undefined;
      return due;
    } catch (error) {
      this.#restsFrom = undefined;
      throw error;
    }
  }

  /** Ends a rest, and says whether another may begin. */
  rouse({ hearsHints }: { hearsHints: boolean }): void {
    this.#hearsHints = hearsHints;
    this.#restsFrom = undefined;
  }

  async #look<Item>(request: Request, now: number): Promise<QueueEntry<Item>[]> {
    await this.#refreshMarks();
    if (this.#wantsSeal && now - SEAL_LAG >= this.#seal + SEAL_STEP) {
      await this.#shard.raise("seal", now - SEAL_LAG);
      this.#seal = now - SEAL_LAG;
    }
    this.#rewindToDropped(request.inHand);
    const due = await this.#read<Item>(request, Math.max(now, this.#seal + SEAL_LAG));
    await this.#moveCursor();
    return due.sort((first, second) => first.dueAt - second.dueAt);
  }

  finished(id: string): void {
    this.#open.delete(id);
  }

  async #refreshMarks(): Promise<void> {
    if (performance.now() - this.#marksReadAt < MARKS_LIFE) return;
    const { seal, cursor } = await this.#shard.marks();
    this.#marksReadAt = performance.now();
    this.#seal = Math.max(this.#seal, seal);
    this.#cursor = Math.max(this.#cursor, cursor);
    if (this.#readTo.place < cursor) this.#readTo = startOf(cursor);
  }

  /** An entry that is neither finished nor in hand has to come again. */
  #rewindToDropped(inHand: ReadonlySet<string>): void {
    for (const [id, place] of this.#open) {
      if (inHand.has(id)) continue;
      if (place <= this.#readTo.place) this.#readTo = startOf(place);
      this.#open.delete(id);
    }
  }

  async #read<Item>({ now, limit, inHand }: Request, through: number): Promise<QueueEntry<Item>[]> {
    const due: QueueEntry<Item>[] = [];
    const from = this.#readTo;
    const seal = this.#seal;
    this.#wantsSeal = false;
    for await (const minute of this.#shard.minutes(from.place, through + REST)) {
      this.#minutes.add(minute);
      this.#wantsSeal ||= minute < minuteOf(now - SEAL_LAG);
      for await (const page of this.#shard.entries(minute, from, through, limit + 50)) {
        for (const stored of page) {
          this.#wantsSeal ||= stored.place >= seal;
          if (due.length >= limit) return due;
          if (stored.body && !inHand.has(entryId(stored))) {
            const entry = this.#shard.decode<Item>(stored);
            if (entry.dueAt <= now) due.push(entry);
          }
          if (stored.place >= seal) continue;
          if (stored.body) this.#open.set(entryId(stored), stored.place);
          this.#readTo = { place: stored.place, id: stored.id };
        }
      }
    }
    if (this.#readTo.place < seal) this.#readTo = startOf(seal);
    return due;
  }

  async #moveCursor(): Promise<void> {
    let cursor = this.#readTo.place;
    for (const place of this.#open.values()) cursor = Math.min(cursor, place);
    if (cursor <= this.#cursor) return;
    const passed = [...this.#minutes].filter((minute) => minute < minuteOf(cursor));
    await Promise.all(passed.map((minute) => this.#shard.drop(minute)));
    for (const minute of passed) this.#minutes.delete(minute);
    await this.#shard.raise("cursor", cursor);
    this.#cursor = cursor;
  }
}

export function startOf(place: number): Position {
  return { place, id: "" };
}
