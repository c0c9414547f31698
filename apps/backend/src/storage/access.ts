// Ways to read and change rows that are the same on every kind of storage.
import type { Volatile } from "./storage.ts";
import type { KeyValue, Range, ReadableTable, SwapTable } from "./table.ts";

const PAGE_SIZE = 1000;

export type PagedRange<Row> = Omit<Range, "limit"> & { sortKey: (row: Row) => KeyValue[]; pageSize?: number };

/** A range of any length, a page at a time. */
export async function* rangePages<Row, Partition, Key>(
  table: ReadableTable<Row, Partition, Key>,
  partition: NoInfer<Partition>,
  { sortKey, pageSize = PAGE_SIZE, ...bounds }: PagedRange<NoInfer<Row>>,
): AsyncGenerator<Row[]> {
  let range: Range = { ...bounds, limit: pageSize };
  for (;;) {
    const rows = await table.range(partition, range);
    const last = rows.at(-1);
    if (last === undefined) return;
    yield rows;
    if (rows.length < pageSize) return;
    range = range.descending
      ? { ...range, atMost: undefined, below: sortKey(last) }
      : { ...range, atLeast: undefined, above: sortKey(last) };
  }
}

export async function wholeRange<Row, Partition, Key>(
  table: ReadableTable<Row, Partition, Key>,
  partition: NoInfer<Partition>,
  range: PagedRange<NoInfer<Row>>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of rangePages(table, partition, range)) rows.push(...page);
  return rows;
}

export async function* scanPages<Row>(table: Pick<ReadableTable<Row, never, never>, "scan">): AsyncGenerator<Row[]> {
  let cursor: string | null = null;
  do {
    const page = await table.scan(cursor, PAGE_SIZE);
    if (page.rows.length > 0) yield page.rows;
    cursor = page.cursor;
  } while (cursor !== null);
}

/** Reads, changes and swaps a row until no other writer comes between. `change` gives undefined to leave it be. */
export async function updateRow<Row extends { revision: number }, Partition, Key>(
  table: SwapTable<Row, Partition, Key>,
  key: NoInfer<Key>,
  change: (row: Row | undefined) => NoInfer<Omit<Row, "revision">> | undefined,
): Promise<Row | undefined> {
  for (;;) {
    const row = await table.get(key);
    const changed = change(row);
    if (!changed) return row;
    const stored = await table.swap({ ...changed, revision: row?.revision ?? 0 } as Row);
    if (stored) return stored;
  }
}

/** The same for a volatile value. `change` gives the next value, or none, and what to tell the caller. */
export async function updateVolatile<Value, Result>(
  volatile: Volatile,
  { key, ttlMs }: { key: string; ttlMs: number },
  change: (value: Value | undefined) => { value?: Value; result: Result },
): Promise<Result> {
  for (;;) {
    const expected = await volatile.get(key);
    const { value, result } = change(expected === undefined ? undefined : JSON.parse(expected));
    if (value === undefined || (await volatile.swap({ key, expected, next: JSON.stringify(value), ttlMs }))) {
      return result;
    }
  }
}

/** Ends a row that may be used once, and is true for one caller only. It is a swap, since a delete leaves no name. */
export async function takeRow<Row extends { revision: number; expiresAt?: number }, Partition, Key>(
  table: SwapTable<Row, Partition, Key>,
  key: NoInfer<Key>,
): Promise<boolean> {
  return (await updateRow(table, key, (row) => row && { ...row, expiresAt: 0 })) !== undefined;
}
