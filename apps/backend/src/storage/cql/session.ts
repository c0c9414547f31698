import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import cassandra, { type QueryOptions } from "cassandra-driver";
import pLimit from "p-limit";
import { StorageUnavailableError } from "../storage.ts";
import type { KeyValue } from "../table.ts";
import type { CqlAddress } from "./cql-address.ts";
import type { Driver } from "./driver.ts";
import { BATCH, packed, sizeOf } from "./packing.ts";

const { errors, policies, types } = cassandra;
const { consistencies, responseErrorCodes: codes } = types;

const MOST_IN_FLIGHT = 48;
const OUTAGE_CODES = new Set([
  codes.serverError,
  codes.unavailableException,
  codes.overloaded,
  codes.isBootstrapping,
  codes.writeTimeout,
  codes.readTimeout,
  codes.readFailure,
  codes.writeFailure,
]);

/** The driver's own second try would hide that the first may have been applied. */
const ONE_TRY = { prepare: true, retry: new policies.retry.FallthroughRetryPolicy() };

export interface Statement {
  query: string;
  params: unknown[];
  /** A partition whose nodes should be asked, where the query names several. */
  partition?: string;
}

export interface Page {
  /** Each row's values, in the order of the query's columns. */
  rows: unknown[][];
  /** Absent at the end. ScyllaDB sends short and empty pages before that. */
  pageState?: string;
}

/** Requests to one keyspace. Each table has its own session, so that a large write to one delays no other. */
export class Session {
  readonly keyspace: string;
  readonly #driver: Driver;
  readonly #label: string;
  readonly #limit = pLimit(MOST_IN_FLIGHT);
  #lastOutage: StorageUnavailableError | undefined;

  constructor(driver: Driver, { keyspace, label }: Pick<CqlAddress, "keyspace" | "label">) {
    this.#driver = driver;
    this.keyspace = keyspace;
    this.#label = label;
  }

  /** The same text for partitions that the same nodes hold. Those may share a request, as its node has them all. */
  holdersOf(partition: KeyValue[]): string {
    return String(this.#driver.getReplicas(this.keyspace, routingKey(partition))?.map(({ address }) => address));
  }

  async page({ query, params, partition }: Statement, options: QueryOptions = {}): Promise<Page> {
    const routing =
      partition === undefined ? undefined : { keyspace: this.keyspace, routingKey: Buffer.from(partition) };
    const result = await this.#send(() =>
      this.#driver.execute(query, params, { prepare: true, isIdempotent: true, ...routing, ...options }),
    );
    return { rows: result.rows.map((row) => row.values().map(plainValue)), pageState: result.pageState ?? undefined };
  }

  /** The driver's own iterator ends at the first empty page. Pages grow, for a reader that wants more than it said. */
  async *pages(statement: Statement, firstSize = 1000): AsyncGenerator<unknown[][]> {
    let pageState: string | undefined;
    let fetchSize = firstSize;
    do {
      const page = await this.page(statement, { pageState, fetchSize: Math.min(fetchSize, 2000) });
      yield page.rows;
      pageState = page.pageState;
      fetchSize *= 4;
    } while (pageState);
  }

  async all(statement: Statement): Promise<unknown[][]> {
    const rows: unknown[][] = [];
    for await (const page of this.pages(statement)) rows.push(...page);
    return rows;
  }

  /** A read that first settles any conditional write in progress. */
  async settledRow(statement: Statement): Promise<unknown[] | undefined> {
    return (await this.page(statement, { consistency: consistencies.localSerial })).rows[0];
  }

  /** Statements that may safely be repeated, all for the same nodes. They go in batches, which are not logged. */
  async write(statements: Statement[]): Promise<void> {
    const options = { prepare: true, isIdempotent: true, logged: false };
    await Promise.all(
      packed(statements, BATCH, (statement) => sizeOf([statement])).map((batch) => this.#sendBatch(batch, options)),
    );
  }

  /** A lightweight transaction on one partition, all or nothing. If this throws, it may still have been applied. */
  async writeIf(statements: Statement[]): Promise<boolean> {
    return (await this.#sendBatch(statements, ONE_TRY)).wasApplied();
  }

  define(queries: string[]): Promise<void> {
    return this.#send(() => this.#driver.changeSchema(queries));
  }

  #sendBatch(batch: Statement[], options: QueryOptions): Promise<cassandra.types.ResultSet> {
    const [{ query, params }] = batch as [Statement];
    return this.#send(() =>
      batch.length === 1 ? this.#driver.execute(query, params, options) : this.#driver.batch(batch, options),
    );
  }

  #send<Result>(request: () => Promise<Result>): Promise<Result> {
    const outageBefore = this.#lastOutage;
    return this.#limit(async () => {
      // A server that hangs would otherwise cost each waiting request a timeout of its own.
      if (this.#lastOutage !== outageBefore) throw this.#lastOutage;
      try {
        return await whenConnected(request);
      } catch (thrown) {
        const error = explain(thrown, this.#label);
        // A socket that closes speaks for one node only.
        const isSilent =
          thrown instanceof errors.OperationTimedOutError || thrown instanceof errors.NoHostAvailableError;
        if (isSilent) this.#lastOutage = error as StorageUnavailableError;
        throw error;
      }
    });
  }
}

/** The server answered and has enough nodes, but ran out of time, as when transactions contend for a partition. */
export function isServerBusy(error: unknown): boolean {
  const cause = error instanceof StorageUnavailableError && error.cause;
  return cause instanceof errors.ResponseError && cause.code !== codes.unavailableException;
}

/** While it connects to a node that has just come or gone, the driver gives up on preparing, with nothing sent. */
async function whenConnected<Result>(request: () => Promise<Result>, triesLeft = 10): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if ((error as Error).message !== "No connection available" || triesLeft === 0) throw error;
    await sleep(SECOND / 10);
    return whenConnected(request, triesLeft - 1);
  }
}

/** The driver has no one class for a lost connection, so an outage is whatever is not the request's own fault. */
function explain(error: unknown, label: string): unknown {
  const isOwnFault =
    error instanceof errors.ResponseError
      ? !OUTAGE_CODES.has(error.code)
      : [TypeError, RangeError, errors.ArgumentError].some((kind) => error instanceof kind);
  if (isOwnFault) return error;
  const [inner] = Object.values((error as { innerErrors?: object }).innerErrors ?? {});
  const reason = inner?.message ?? inner ?? (error as Error).message;
  return new StorageUnavailableError(`The database at ${label} is unavailable: ${reason}`, { cause: error });
}

function plainValue(value: unknown): unknown {
  return value instanceof types.Long ? value.toNumber() : value;
}

/** A partition key's bytes, as the protocol lays them out for hashing. */
function routingKey(partition: KeyValue[]): Buffer {
  const parts = partition.map((value) => {
    if (typeof value === "string") return Buffer.from(value);
    return Buffer.from(types.Long.fromNumber(value).toBytesBE());
  });
  if (parts.length === 1) return parts[0] as Buffer;
  return Buffer.concat(parts.flatMap((part) => [Buffer.of(part.length >> 8, part.length), part, Buffer.of(0)]));
}
