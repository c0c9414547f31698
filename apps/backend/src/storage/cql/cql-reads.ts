import type { AnyRow, KeyValue, Range, ReadableTable } from "../table.ts";
import type { Session } from "./session.ts";
import { equal, quoted, type TableLayout } from "./table-layout.ts";

/** ScyllaDB takes at most 100 values in an IN. */
const MOST_IN_LIST = 50;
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
  const select = `SELECT ${quoted(keyColumns)}, ${VERSION_COLUMNS[layout.table.mode]}, body FROM ${layout.name}`;
  const byKey = `${select} WHERE ${layout.byKey}`;
  const byKeys = `${select} WHERE ${[...equal(keyColumns.slice(0, -1)), `"${keyColumns.at(-1)}" IN ?`].join(" AND ")}`;
  const token = `TOKEN(${quoted(partitionColumns)})`;
  const byToken = `${select} WHERE ${token} > ? AND ${token} <= ?`;

  function live(found: unknown[][]): AnyRow[] {
    const time = now();
    return found.map(layout.decode).filter(({ expiresAt }) => typeof expiresAt !== "number" || expiresAt > time);
  }

  /** CQL refuses even to look for an empty or very long key, and such keys can come from a request. */
  function canExist(key: KeyValue[]): boolean {
    return (partitionColumns.length > 1 || key[0] !== "") && Buffer.byteLength(key.join("")) <= LONGEST_KEY_BYTES;
  }

  async function get(key: AnyRow): Promise<AnyRow | undefined> {
    const params = layout.keyOf(key);
    return canExist(params) ? live(await session.all({ query: byKey, params }))[0] : undefined;
  }

  async function getMany(wanted: AnyRow[]): Promise<(AnyRow | undefined)[]> {
    const keys = wanted.map(layout.keyOf);
    const groups = Map.groupBy(keys.filter(canExist), (key) => JSON.stringify(key.slice(0, -1)));
    const reads: Promise<unknown[][]>[] = [];
    for (const group of groups.values()) {
      const leading = group[0]?.slice(0, -1) ?? [];
      const last = [...new Set(group.map((key) => key.at(-1)))];
      for (let start = 0; start < last.length; start += MOST_IN_LIST) {
        reads.push(session.all({ query: byKeys, params: [...leading, last.slice(start, start + MOST_IN_LIST)] }));
      }
    }
    const rows = live((await Promise.all(reads)).flat());
    const found = new Map(rows.map((row) => [JSON.stringify(layout.keyOf(row)), row]));
    return keys.map((key) => found.get(JSON.stringify(key)));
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
    // No LIMIT, since expired rows must not count towards it.
    for await (const page of session.pages({ query, params }, bounds.limit)) {
      rows.push(...live(page));
      if (rows.length >= bounds.limit) break;
    }
    return rows.slice(0, bounds.limit);
  }

  return {
    get,
    getMany,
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
