import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { LatestRecord } from "./records/latest.ts";
import type { LogEntry, LogEvent } from "./records/log-events.ts";
import type { Queues, Tables } from "./tables.ts";

/** A server is down or the disk is full. The work is not at fault, so it waits and is tried again. */
export class StorageUnavailableError extends Error {}

export type StopListening = () => void;

export interface LatestChange {
  /** Its `sequence` is the one that was read, or 0 for a new record. The stored one is the next. */
  record: LatestRecord;
  events: LogEvent[];
  /** Puts the listing at this place in its site's schedule, and ends any claim on it. It may be negative. */
  dueAt?: number;
}

export interface LatestStore {
  get(listingIds: string[]): Promise<(LatestRecord | undefined)[]>;
  /** For each change, one atomic step: compare-and-set on the sequence, and the append to the listing log. */
  commit(changes: LatestChange[]): Promise<boolean[]>;
  /** Every record, in no stated order. A record may come twice. */
  scan(cursor: string | null, limit: number): Promise<{ rows: LatestRecord[]; cursor: string | null }>;
  /** Grows each time that records are lost, as when Redis restarts. They are then rebuilt from the tables. */
  losses(): Promise<number>;
}

export interface DueSite {
  site: string;
  /** Unclaimed listings that are due, counted no further than the limit in each lane. */
  count: number;
  /** Those of them at a negative place. */
  urgent: number;
}

/** Places below zero are urgent, and the rest are ordinary. */
export type Lane = "urgent" | "ordinary";

export interface Claim {
  site: string;
  /** Absent: both. */
  lane?: Lane;
  /** Passes over the places below this. */
  from?: number;
  now: number;
  until: number;
  limit: number;
}

/** The places that a claim may take, both ends included. */
export function placesOf({ lane, from, now }: Pick<Claim, "lane" | "from" | "now">): [from: number, to: number] {
  return [from ?? (lane === "ordinary" ? 0 : Number.MIN_SAFE_INTEGER), lane === "urgent" ? -1 : now];
}

export interface Schedule {
  dueSites(now: number, countLimit: number): Promise<DueSite[]>;
  /** Takes a site's due listings, lowest `dueAt` first. Any with no commit by `until` is due again. */
  claim(request: Claim): Promise<string[]>;
  /** Hints that a listing was put at a negative place, which is due at once. */
  listen(wake: () => void): StopListening;
}

/** Each listing's events are in one partition. Positions in a partition only grow: max(previous + 1, now in µs). */
export interface ListingLog {
  partitionCount: number;
  append(events: LogEvent[]): Promise<void>;
  read(partition: number, after: number, limit: number): Promise<LogEntry[]>;
  /** Drops what has been applied. What remains is where the next owner starts. */
  trim(partition: number, upTo: number): Promise<void>;
  /** Makes every later position greater than this one, which came from another install's log. */
  continueAfter(position: number): Promise<void>;
  /** Events not yet trimmed, over all partitions. */
  length(): Promise<number>;
  /** Hints that there is something to read. A hint may be lost, so readers also poll. */
  listen(partition: number, wake: () => void): StopListening;
}

export interface QueueEntry<Item> {
  id: string;
  shard: number;
  dueAt: number;
  item: Item;
}

/** A durable outbox with one reader a shard. An entry comes at least once, and not before it is due. */
export interface Queue<Item> {
  add(entries: Omit<QueueEntry<Item>, "id">[]): Promise<void>;
  /** Unfinished entries that are due, oldest first, without those that the reader already has in hand. */
  due(request: { shard: number; now: number; limit: number; inHand: ReadonlySet<string> }): Promise<QueueEntry<Item>[]>;
  finish(entries: QueueEntry<Item>[]): Promise<void>;
  /** Every unfinished entry, or only those that are due by a time. The later ones then cost nothing on a cluster. */
  unfinished(dueBy?: number): AsyncIterable<QueueEntry<Item>[]>;
  listen(shard: number, wake: () => void): StopListening;
}

/** Small values that all processes share and that may be lost, such as token buckets. */
export interface Volatile {
  get(key: string): Promise<string | undefined>;
  swap(change: { key: string; expected: string | undefined; next: string; ttlMs: number }): Promise<boolean>;
}

/** News for every serving process. It may be lost, so nothing depends on it for being right. */
export interface Signals {
  send(topic: string, text: string): void;
  listen(topic: string, hear: (text: string) => void): StopListening;
}

export interface Storage {
  kind: "embedded" | "cluster";
  tables: Tables;
  queues: Queues;
  /** How many shards each queue has. */
  shardCount: number;
  latest: LatestStore;
  schedule: Schedule;
  log: ListingLog;
  volatile: Volatile;
  signals: Signals;
  rateLimiter(limit: { name: string; points: number; seconds: number }): RateLimiterAbstract;
  /** True once `lowtide restore` has data to take this one's place. Open the storage again to get it. */
  isReplaced(): Promise<boolean>;
  close(): Promise<void>;
}
