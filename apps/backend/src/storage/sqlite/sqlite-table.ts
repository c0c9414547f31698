import { DAY } from "@lowtide/shared";
import { rowCodec } from "../row-codec.ts";
import type { AnyRow, AnyTable, KeyValue, Range, TableDefinition } from "../table.ts";
import type { Connection } from "./connection.ts";
import { quoted } from "./schema.ts";

const TOMBSTONE_LIFE = 10 * DAY;
const LIVE = "body IS NOT NULL AND (expires_at IS NULL OR expires_at > ?)";
const BOUNDS = [
  ["atLeast", ">="],
  ["above", ">"],
  ["atMost", "<="],
  ["below", "<"],
] as const;

const marks = (count: number): string => Array(count).fill("?").join(", ");
const equal = (columns: string[]): string => columns.map((column) => `"${column}" = ?`).join(" AND ");

export function sqliteTable(connection: Connection, table: TableDefinition, now: () => number): AnyTable {
  const codec = rowCodec(table);
  const keys = quoted(codec.keyColumns);
  const select = `SELECT ${keys}, row_version, body FROM ${table.name}`;
  const byKey = equal(codec.keyColumns);
  const upsert = `INSERT INTO ${table.name} VALUES (${marks(codec.keyColumns.length + 3)}) ON CONFLICT DO UPDATE
    SET row_version = excluded.row_version, body = excluded.body, expires_at = excluded.expires_at`;
  const sql = {
    get: `SELECT row_version, body FROM ${table.name} WHERE ${byKey} AND ${LIVE}`,
    // As in CQL, a delete wins a tie.
    put: `${upsert} WHERE excluded.row_version > row_version OR (excluded.row_version = row_version AND body IS NOT NULL)`,
    insert: `${upsert} WHERE expires_at <= ?`,
    update: `UPDATE ${table.name} SET row_version = row_version + 1, body = ?, expires_at = ?
      WHERE ${byKey} AND row_version = ? AND ${LIVE}`,
    delete: `DELETE FROM ${table.name} WHERE ${byKey} AND row_version = ?`,
  };

  function get(key: AnyRow): AnyRow | undefined {
    const values = codec.keyOf(key);
    const found = connection.statement(sql.get).get(values, now());
    return found && codec.decode([...values, ...found]);
  }

  function range(partition: AnyRow, bounds: Range): AnyRow[] {
    const conditions = [equal(codec.partitionColumns)];
    const values = codec.partitionOf(partition);
    for (const [name, operator] of BOUNDS) {
      const bound = bounds[name];
      if (!bound) continue;
      conditions.push(`(${quoted(codec.sortColumns.slice(0, bound.length))}) ${operator} (${marks(bound.length)})`);
      values.push(...bound);
    }
    const order = codec.keyColumns.map((column) => `"${column}"${bounds.descending ? " DESC" : ""}`).join(", ");
    const query = `${select} WHERE ${conditions.join(" AND ")} AND ${LIVE} ORDER BY ${order} LIMIT ?`;
    return connection.statement(query).all(values, now(), bounds.limit).map(codec.decode);
  }

  function scan(cursor: string | null, limit: number): { rows: AnyRow[]; cursor: string | null } {
    const after: KeyValue[] = cursor === null ? [] : JSON.parse(cursor);
    const resume = cursor === null ? "" : `(${keys}) > (${marks(after.length)}) AND`;
    const query = `${select} WHERE ${resume} ${LIVE} ORDER BY ${keys} LIMIT ?`;
    const rows = connection.statement(query).all(after, now(), limit).map(codec.decode);
    const last = rows[limit - 1];
    return { rows, cursor: last ? JSON.stringify(codec.keyOf(last)) : null };
  }

  async function swap(row: AnyRow): Promise<AnyRow | undefined> {
    const revision = codec.versionOf(row);
    const stored = [codec.bodyOf(row), row.expiresAt ?? null];
    const [changed] = await (revision === 0
      ? write(sql.insert, [[...codec.keyOf(row), 1, ...stored, now()]])
      : write(sql.update, [[...stored, ...codec.keyOf(row), revision, now()]]));
    return changed ? { ...row, revision: revision + 1 } : undefined;
  }

  const write = (statement: string, runs: unknown[][]): Promise<boolean[]> =>
    connection.write([{ sql: statement, runs }]);
  const versioned = (row: AnyRow): unknown[] => [...codec.keyOf(row), codec.versionOf(row)];

  async function put(rows: AnyRow[]): Promise<void> {
    await write(
      sql.put,
      rows.map((row) => [...versioned(row), codec.bodyOf(row), row.expiresAt ?? null]),
    );
  }

  async function deleteAll(doomed: AnyRow[]): Promise<void> {
    if (table.mode !== "stamped") await write(sql.delete, doomed.map(versioned));
    else
      await write(
        sql.put,
        doomed.map((key) => [...versioned(key), null, now() + TOMBSTONE_LIFE]),
      );
  }

  return {
    get: (key) => connection.read(() => get(key)),
    getMany: (wanted) => connection.read(() => wanted.map(get)),
    range: (partition, bounds) => connection.read(() => range(partition, bounds)),
    scan: (cursor, limit) => connection.read(() => scan(cursor, limit)),
    put,
    delete: deleteAll,
    swap,
    remove: async (key) => (await write(sql.delete, [versioned(key)])).includes(true),
  };
}
