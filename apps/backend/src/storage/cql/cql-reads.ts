import type { AnyRow, KeyValue, Range, ReadableTable } from "../table.ts";
import type { Session } from "./session.ts";
import { DELETED, equal, quoted, type TableLayout } from "./table-layout.ts";

/** ScyllaDB takes at most 100 values in an IN, and with two lists the server looks for every pair. */
const MOST_IN_LIST = 25;
const LONGEST_KEY_BYTES = 60_000;
const VERSION_COLUMNS = { last: "WRITETIME(body)", stamped: "WRITETIME(body)", swap: "row_version" };
/** A fraction is rounded to the whole number that bounds the same rows. */
const BOUNDS = [
  ["atLeast", ">=", Math.ceil],
  ["above", ">", Math.floor],
  ["atMost", "<=", Math.floor],
  ["below", "<", Math.ceil],
] as const;

export function cqlReads(
  session: Session,
  layout: TableLayout,
  now: () => number,
): ReadableTable<AnyRow, AnyRow, AnyRow> {
  const { keyColumns, partitionColumns, sortColumns } = layout;
  const select = `SELECT ${quoted(keyColumns)}, ${VERSION_COLUMNS[layout.table.mode]}, ${layout.bodyColumns} FROM ${layout.name}`;
  const byKey = `${select} WHERE ${layout.byKey}`;
  const token = `TOKEN(${quoted(partitionColumns)})`;
  const byToken = `${select} WHERE ${token} > ? AND ${token} <= ?`;

  function live(found: unknown[][]): AnyRow[] {
    const time = now();
    return found
      .filter((values) => values.at(-1) !== DELETED.body)
      .map(layout.decode)
      .filter(({ expiresAt }) => typeof expiresAt !== "number" || expiresAt > time);
  }

  /** CQL refuses even to look for an empty or very long key, and such keys can come from a request. */
  function canExist(key: KeyValue[]): boolean {
    return (partitionColumns.length > 1 || key[0] !== "") && Buffer.byteLength(key.join("")) <= LONGEST_KEY_BYTES;
  }

  async function get(key: AnyRow): Promise<AnyRow | undefined> {
    const params = layout.keyOf(key);
    return canExist(params) ? live(await session.all({ query: byKey, params }))[0] : undefined;
  }

  /** The rows with these leading key values, and maybe a few more. */
  async function findAll(wanted: KeyValue[][]): Promise<AnyRow[]> {
    const columns = keyColumns.slice(0, wanted[0]?.length);
    const spansPartitions = partitionColumns.length === 1 && Object.values(layout.table.partition)[0] === "text";
    const isListed = (index: number): boolean =>
      index === 0 && spansPartitions ? true : index === columns.length - 1 && index >= partitionColumns.length;
    const conditions = columns.map((column, index) => `"${column}" ${isListed(index) ? "IN" : "="} ?`);
    const query = `${select} WHERE ${conditions.join(" AND ")}`;
    const groups = Map.groupBy(wanted.filter(canExist), (key) =>
      JSON.stringify([spansPartitions && session.holdersOf(key.slice(0, 1)), key.filter((_, at) => !isListed(at))]),
    );
    const reads: Promise<unknown[][]>[] = [];
    for (const group of groups.values()) {
      for (let start = 0; start < group.length; start += MOST_IN_LIST) {
        const keys = group.slice(start, start + MOST_IN_LIST);
        const first = keys[0] as KeyValue[];
        const params = first.map((value, at) => (isListed(at) ? [...new Set(keys.map((key) => key[at]))] : value));
        reads.push(session.all({ query, params, partition: spansPartitions ? (first[0] as string) : undefined }));
      }
    }
    return live((await Promise.all(reads)).flat());
  }

  async function getMany(wanted: AnyRow[]): Promise<(AnyRow | undefined)[]> {
    const keys = wanted.map(layout.keyOf);
    const found = new Map((await findAll(keys)).map((row) => [JSON.stringify(layout.keyOf(row)), row]));
    return keys.map((key) => found.get(JSON.stringify(key)));
  }

  async function wholePartitions(wanted: AnyRow[]): Promise<AnyRow[][]> {
    const nameOf = (row: AnyRow): string => JSON.stringify(layout.partitionOf(row));
    const distinct = new Map(wanted.map((partition) => [nameOf(partition), layout.partitionOf(partition)]));
    const found = Map.groupBy(await findAll([...distinct.values()]), nameOf);
    return wanted.map((partition) => found.get(nameOf(partition)) ?? []);
  }

  async function range(partition: AnyRow, bounds: Range): Promise<AnyRow[]> {
    const conditions = equal(partitionColumns);
    const params = layout.partitionOf(partition);
    if (bounds.limit < 1 || !canExist(params)) return [];
    for (const [name, operator, round] of BOUNDS) {
      const bound = bounds[name];
      if (!bound) continue;
      conditions.push(`(${quoted(sortColumns.slice(0, bound.length))}) ${operator} (${bound.map(() => "?")})`);
      params.push(...bound.map((value) => (typeof value === "number" ? round(value) : value)));
    }
    const order = bounds.descending && sortColumns[0] ? ` ORDER BY "${sortColumns[0]}" DESC` : "";
    const query = `${select} WHERE ${conditions.join(" AND ")}${order}`;
    const rows: AnyRow[] = [];
    // No LIMIT, since expired and deleted rows must not count towards it.
    for await (const page of session.pages({ query, params }, bounds.limit)) {
      rows.push(...live(page));
      if (rows.length >= bounds.limit) break;
    }
    return rows.slice(0, bounds.limit);
  }

  return {
    get,
    getMany,
    wholePartitions,
    range,
    async scan(cursor, limit, { part, parts } = { part: 0, parts: 1 }) {
      const statement = { query: byToken, params: [tokenAt(part, parts), tokenAt(part + 1, parts)] };
      const page = await session.page(statement, { pageState: cursor ?? undefined, fetchSize: limit });
      return { rows: live(page.rows), cursor: page.pageState ?? null };
    },
  };
}

/** Murmur3 tokens are signed 64-bit numbers, and no key has the lowest. */
function tokenAt(part: number, parts: number): string {
  return String(((2n ** 64n - 1n) * BigInt(part)) / BigInt(parts) - 2n ** 63n);
}
