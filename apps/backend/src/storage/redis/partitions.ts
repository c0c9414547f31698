import { randomUUID } from "node:crypto";
import { updateRow } from "../access.ts";
import type { PartitionRecord, PartitionRecords } from "../cql/cql-schema.ts";
import { shardOf } from "../shard.ts";
import { BEGIN, GENERATION, INSPECT, LOST, RETIRE, SWEEP } from "./partition-scripts.ts";
import type { Argument, RedisConnection, Script } from "./redis-connection.ts";

/** The ceiling is raised this far (10 s, in µs) past what is needed, so that it is seldom written. */
const CEILING_STEP = 10_000_000;

/**
 * Runs scripts on the partitions in Redis. When a script finds that its server is not the one that held the partition
 * (a restart, failover, wipe or restore), the partition begins a new, empty generation and the script runs on that.
 */
export class Partitions {
  readonly count: number;
  readonly #redis: RedisConnection;
  readonly #prefix: string;
  readonly #records: PartitionRecords;
  readonly #known = new Map<number, PartitionRecord>();
  readonly #recovering = new Map<number, Promise<void>>();

  constructor(redis: RedisConnection, install: { prefix: string; count: number; records: PartitionRecords }) {
    this.#redis = redis;
    this.#prefix = install.prefix;
    this.count = install.count;
    this.#records = install.records;
  }

  of(listingId: string): number {
    return shardOf(listingId, this.count);
  }

  each<Result>(work: (partition: number) => Promise<Result>): Promise<Result[]> {
    return Promise.all(Array.from({ length: this.count }, (_, partition) => work(partition)));
  }

  /** Gives each partition its items, and puts the results back in the items' order. */
  async spread<Item, Result>(
    items: Item[],
    listingOf: (item: Item) => string,
    work: (partition: number, items: Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const results = new Array<Result>(items.length);
    const groups = Map.groupBy(items.entries(), ([, item]) => this.of(listingOf(item)));
    const runs = [...groups].map(async ([partition, members]) => {
      // Redis does nothing else while a script runs, so each is kept short.
      for (let start = 0; start < members.length; start += 500) {
        const chunk = members.slice(start, start + 500);
        const found = await work(
          partition,
          chunk.map(([, item]) => item),
        );
        chunk.forEach(([place], index) => {
          results[place] = found[index] as Result;
        });
      }
    });
    await Promise.all(runs);
    return results;
  }

  async run<Reply>(partition: number, script: Script, args: Argument[] = []): Promise<Reply> {
    for (;;) {
      try {
        return await this.#redis.script<Reply>(script, this.#guard(partition), args);
      } catch (error) {
        if (!(error as Error).message.startsWith(LOST)) throw error;
        await this.recover(partition);
      }
    }
  }

  /** Makes sure that Redis holds the generation that the database names, and begins the next if not. */
  recover(partition: number): Promise<void> {
    let recovery = this.#recovering.get(partition);
    if (!recovery) {
      recovery = this.#recover(partition).finally(() => this.#recovering.delete(partition));
      this.#recovering.set(partition, recovery);
    }
    return recovery;
  }

  /**
   * Records that a log position is about to be applied, so that the next generation starts past it.
   * False if the next generation has already begun: what was read must then be dropped.
   */
  async reserve(partition: number, generation: number, position: number): Promise<boolean> {
    const covers = (record?: PartitionRecord): boolean =>
      record?.generation === generation && record.ceiling >= position;
    if (covers(this.#known.get(partition))) return true;
    const record = await updateRow(this.#records, { partition }, (stored) =>
      stored?.generation === generation && !covers(stored)
        ? { ...stored, ceiling: position + CEILING_STEP }
        : undefined,
    );
    if (record && covers(record)) {
      this.#known.set(partition, record);
      return true;
    }
    await this.recover(partition);
    return false;
  }

  /** Old keys are freed first, so that a rebuild never needs room for both. */
  async losses(): Promise<number> {
    const generations = await this.each(async (partition) => {
      const generation = await this.run<number>(partition, GENERATION);
      await this.#sweep(partition);
      return generation;
    });
    return generations.reduce((sum, generation) => sum + generation, 0);
  }

  /** Frees every key, for good. */
  async discard(): Promise<void> {
    await this.each(async (partition) => {
      await this.#redis.script(RETIRE, this.#guard(partition), []);
      await this.#sweep(partition);
    });
  }

  async #recover(partition: number): Promise<void> {
    const guard = this.#guard(partition);
    for (let refused = ""; ;) {
      const [found, inUse] = await this.#redis.script<[Buffer, number]>(INSPECT, guard, [randomUUID(), refused]);
      const token = found.toString();
      if (inUse) {
        if ((await this.#records.get({ partition }))?.token === token) return;
        refused = token;
        continue;
      }
      await this.#redis.refuseEviction();
      // Every process that sees this loss gets the same token, so the generation is raised once.
      const { generation, ceiling } = (await updateRow(this.#records, { partition }, (stored) =>
        stored?.token === token
          ? undefined
          : { partition, token, generation: stored ? stored.generation + 1 : 0, ceiling: stored?.ceiling ?? 0 },
      )) as PartitionRecord;
      if (await this.#redis.script(BEGIN, guard, [token, generation, ceiling])) return;
      await this.#sweep(partition);
    }
  }

  async #sweep(partition: number): Promise<void> {
    while (await this.#redis.script(SWEEP, this.#guard(partition), []));
  }

  #guard(partition: number): string {
    return `${this.#prefix}{${partition}}`;
  }
}
