// Tables in the shape that CQL allows: read by partition key and range, with no join and no transaction.
// Key fields are columns, and the rest of a row is one JSON value, so a new optional field needs no migration.
// A row with an `expiresAt` (Unix ms) is gone from that time on.

export type KeyValue = string | number;
type ColumnType = "text" | "integer";

/**
 * How two writes to one key are settled.
 * - `last`: the later call wins. For rows with one writer, or where either outcome is right.
 * - `stamped`: the higher `stamp` wins, also against a delete, so a late or repeated write changes nothing.
 *   Of two rows with one stamp, either may stay.
 * - `swap`: compare-and-set on `revision`.
 */
type WriteMode = "last" | "stamped" | "swap";

export interface TableDefinition {
  name: string;
  mode: WriteMode;
  partition: Record<string, ColumnType>;
  sort: Record<string, ColumnType>;
  /** The field, in Unix µs, that orders a swap table's amendments. Without it the table takes none. */
  amendedBy?: string;
}

/** Bounds are leading parts of the sort key. Text sorts by its UTF-8 bytes. */
export interface Range {
  atLeast?: KeyValue[];
  above?: KeyValue[];
  atMost?: KeyValue[];
  below?: KeyValue[];
  descending?: boolean;
  limit: number;
}

interface ScanPage<Row> {
  rows: Row[];
  /** Null at the end. A page may be empty before that. */
  cursor: string | null;
}

/** One of the `shardCount` parts that a table divides into, so that processes can share a scan. */
interface ScanShare {
  part: number;
  parts: number;
}

export interface ReadableTable<Row, Partition, Key> {
  get(key: Key): Promise<Row | undefined>;
  getMany(keys: Key[]): Promise<(Row | undefined)[]>;
  /** Every row of each partition, in no stated order. For tables whose partitions are kept small. */
  wholePartitions(partitions: Partition[]): Promise<Row[][]>;
  /** Fewer rows than the limit means that there are no more. At most one lower and one upper bound. */
  range(partition: Partition, range: Range): Promise<Row[]>;
  /** The whole table, in no stated order: for rebuilds, moves and operators' lists. */
  scan(cursor: string | null, limit: number, share?: ScanShare): Promise<ScanPage<Row>>;
}

/** A write is durable once its promise resolves. The rows of one call are not written atomically. */
interface PlainTable<Row, Partition, Key> extends ReadableTable<Row, Partition, Key> {
  put(rows: Row[]): Promise<void>;
  delete(keys: Key[]): Promise<void>;
}

/** Stamps are Unix µs, or a little over, since CQL uses them as write times. */
interface StampedTable<Row, Partition, Key> extends ReadableTable<Row, Partition, Key> {
  put(rows: Row[]): Promise<void>;
  delete(keys: (Key & { stamp: number })[]): Promise<void>;
}

export interface SwapTable<Row, Partition, Key> extends ReadableTable<Row, Partition, Key> {
  /**
   * Stores the row if the stored revision is `row.revision` (0: no row), and gives it back with the next one.
   * Undefined means that it was not stored. After an error it may have been.
   */
  swap(row: Row): Promise<Row | undefined>;
  /**
   * Replaces stored rows with no compare-and-set, which on CQL costs a fifth as much. An amendment keeps the revision,
   * and counts only while the row is at it. The `amendedBy` field must grow over a row's life, and the highest stays.
   * Nobody is told of an amendment that was ignored or swapped over, so it suits only what all writers compute alike.
   */
  amend(rows: Row[]): Promise<void>;
  /** Stores rows at their revisions (1 for 0) with no compare-and-set. Only for a new table that nothing uses yet. */
  load(rows: Row[]): Promise<void>;
  /** Deletes the row if it is still at that revision. After a timeout two callers may both be told so: see `takeRow`. */
  remove(key: Key & { revision: number }): Promise<boolean>;
}

interface TablesByMode<Row, Partition, Key> {
  last: PlainTable<Row, Partition, Key>;
  stamped: StampedTable<Row, Partition, Key>;
  swap: SwapTable<Row, Partition, Key>;
}

/** `opened` is never set: it carries the table's type from its definition. */
type TypedDefinition<Table> = TableDefinition & { opened?: Table };

type Define<Row> = <Mode extends WriteMode, Partition extends keyof Row, Sort extends keyof Row = never>(shape: {
  name: string;
  mode: Mode;
  partition: Record<Partition, ColumnType>;
  sort?: Record<Sort, ColumnType>;
  amendedBy?: keyof Row & string;
}) => TypedDefinition<TablesByMode<Row, Pick<Row, Partition>, Pick<Row, Partition | Sort>>[Mode]>;

export function defineTable<Row>(): Define<Row> {
  return (shape) => ({ sort: {}, ...shape });
}

/** Every method of every mode, as an adapter builds it. */
export type AnyRow = Record<string, unknown>;
export type AnyTable = PlainTable<AnyRow, AnyRow, AnyRow> & SwapTable<AnyRow, AnyRow, AnyRow>;
