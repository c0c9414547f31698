// One shard of a queue, as stored. Entries lie in order of place (a time, at or after they are due), one partition a
// minute. A finished entry is overwritten and a finished minute is dropped whole, so no read meets a run of tombstones.
import { MINUTE, SECOND } from "@lowtide/shared";
import type { QueueEntry } from "../storage.ts";
import type { Session, Statement } from "./session.ts";

/** The seal stays this far behind the reader's clock, so that a writer is seldom passed. */
export const SEAL_LAG = 3 * SECOND;

/** Fixed write times put an entry's steps in order, whatever the clocks and however late a write arrives. */
const STEPS = { added: 1, finished: 2, dropped: 3 };

export const QUEUE_TABLES = {
  queue_entries: `queue text, shard int, minute bigint, place bigint, id text, body text,
    PRIMARY KEY ((queue, shard, minute), place, id)`,
  queue_minutes: "queue text, shard int, minute bigint, used boolean, PRIMARY KEY ((queue, shard), minute)",
  queue_marks: "queue text, shard int, seal bigint, cursor bigint, PRIMARY KEY ((queue, shard))",
};

export interface Position {
  place: number;
  id: string;
}

export interface StoredEntry extends Position {
  /** Empty once the entry is finished. */
  body: string;
}

export interface Marks {
  /** No entry counts as added at a place before this. */
  seal: number;
  /** Every entry at a place before this is finished. */
  cursor: number;
}

export function minuteOf(place: number): number {
  return Math.floor(place / MINUTE);
}

export function encodeEntry({ dueAt, item }: Pick<QueueEntry<unknown>, "dueAt" | "item">): string {
  return JSON.stringify([dueAt, item]);
}

export function entryId({ place, id }: Position): string {
  return `${place}:${id}`;
}

export function positionOf(entry: QueueEntry<unknown>): Position {
  const [place, id] = entry.id.split(":") as [string, string];
  return { place: Number(place), id };
}

export class QueueShard {
  readonly #session: Session;
  readonly #tablePrefix: string;
  readonly #queue: string;
  readonly #shard: number;

  constructor(session: Session, tablePrefix: string, queue: string, shard: number) {
    this.#session = session;
    this.#tablePrefix = `${session.keyspace}.${tablePrefix}`;
    this.#queue = queue;
    this.#shard = shard;
  }

  decode<Item>(stored: StoredEntry): QueueEntry<Item> {
    const [dueAt, item] = JSON.parse(stored.body);
    return { id: entryId(stored), shard: this.#shard, dueAt, item };
  }

  async marks(): Promise<Marks> {
    const [found] = await this.#session.all(this.#where("SELECT seal, cursor FROM %.queue_marks"));
    return { seal: Number(found?.[0] ?? 0), cursor: Number(found?.[1] ?? 0) };
  }

  /** A mark is its own write time, so it only grows. */
  raise(mark: keyof Marks, place: number): Promise<void> {
    const update = `UPDATE %.queue_marks USING TIMESTAMP ? SET ${mark} = ?`;
    return this.#session.write([this.#where(update, { before: [place, place] })]);
  }

  /** The minutes that hold entries, so that a reader steps over the empty ones. */
  async *minutes(from: number, through: number): AsyncGenerator<number> {
    const range = { and: "minute >= ? AND minute <= ?", after: [minuteOf(from), minuteOf(through)] };
    for await (const page of this.#session.pages(this.#where("SELECT minute FROM %.queue_minutes", range), 100)) {
      for (const [minute] of page) yield minute as number;
    }
  }

  async *entries(minute: number, after: Position, through: number, wanted?: number): AsyncGenerator<StoredEntry[]> {
    const statement = this.#where("SELECT place, id, body FROM %.queue_entries", {
      and: "minute = ? AND (place, id) > (?, ?) AND (place) <= (?)",
      after: [minute, after.place, after.id, through],
    });
    for await (const page of this.#session.pages(statement, wanted)) {
      yield page.map(([place, id, body]) => ({ place, id, body }) as StoredEntry);
    }
  }

  listMinute(minute: number): Promise<void> {
    const update = `UPDATE %.queue_minutes USING TIMESTAMP ${STEPS.added} SET used = true`;
    return this.#session.write([this.#where(update, { and: "minute = ?", after: [minute] })]);
  }

  add(entries: StoredEntry[]): Promise<void> {
    return this.#store(entries, STEPS.added);
  }

  finish(positions: Position[]): Promise<void> {
    const emptied = positions.map(({ place, id }) => ({ place, id, body: "" }));
    return this.#store(emptied, STEPS.finished);
  }

  async drop(minute: number): Promise<void> {
    for (const table of ["queue_entries", "queue_minutes"]) {
      const remove = `DELETE FROM %.${table} USING TIMESTAMP ${STEPS.dropped}`;
      await this.#session.write([this.#where(remove, { and: "minute = ?", after: [minute] })]);
    }
  }

  async #store(entries: StoredEntry[], step: number): Promise<void> {
    const statementOf = ({ place, id, body }: StoredEntry): Statement =>
      this.#where("UPDATE %.queue_entries USING TIMESTAMP ? SET body = ?", {
        before: [step, body],
        and: "minute = ? AND place = ? AND id = ?",
        after: [minuteOf(place), place, id],
      });
    const minutes = Map.groupBy(entries, ({ place }) => minuteOf(place));
    await Promise.all([...minutes.values()].map((members) => this.#session.write(members.map(statementOf))));
  }

  /** Narrows a statement to this shard. `%.` stands for what comes before a table's own name. */
  #where(start: string, more: { before?: unknown[]; and?: string; after?: unknown[] } = {}): Statement {
    const { before = [], and, after = [] } = more;
    return {
      query: `${start.replace("%.", this.#tablePrefix)} WHERE queue = ? AND shard = ?${and ? ` AND ${and}` : ""}`,
      params: [...before, this.#queue, this.#shard, ...after],
    };
  }
}
