import { DAY } from "@lowtide/shared";
import { rowCodec } from "../row-codec.ts";
import type { AnyRow, AnyTable, KeyValue, Range, TableDefinition } from "../table.ts";
import type { Connection } from "./connection.ts";
import { rowsAsJson } from "./rows-as-json.ts";
import { quoted } from "./schema.ts";

const TOMBSTONE_LIFE = 10 * DAY;
const LIVE = "body IS NOT NULL AND (expires_at IS NULL OR expires_at > ?)";
const BOUNDS = [
  ["atLeast", ">="],
  ["above", ">"],
  ["atMost", "<="],
  ["below", "<"],
] as const;

type Found = [wantedIndex: number, version: number, body: AnyRow, key: KeyValue[]];

const marks = (count: number): string => Array(count).fill("?").join(", ");
const equal = (columns: string[]): string => columns.map((column) => `"${column}" = ?`).join(" AND ");

export function sqliteTable(connection: Connection, table: TableDefinition, now: () => number): AnyTable {
  const codec = rowCodec(table);
  const keys = quoted(codec.keyColumns);
  const select = `SELECT ${keys}, row_version, body FROM ${table.name}`;
  const byKey = equal(codec.keyColumns);
  const width = codec.keyColumns.length + 3;
  const replace = `ON CONFLICT DO UPDATE
    SET row_version = excluded.row_version, body = excluded.body, expires_at = excluded.expires_at`;
  // Rows come as one JSON text, which crosses to the writer thread far more cheaply than their values.
  const fromJson = `SELECT ${Array.from({ length: width }, (_, index) => `value ->> ${index}`)} FROM jsonb_each(?) WHERE true`;
  /** Finds many keys in one call. */
  const lookUp = (columns: string[], ...more: string[]): string => `
    SELECT ${rowsAsJson(["wanted.key", "row_version", "body", ...more])}
    FROM jsonb_each(?) AS wanted CROSS JOIN ${table.name} AS stored
    ON ${columns.map((column, index) => `stored."${column}" = wanted.value ->> ${index}`).join(" AND ")} WHERE ${LIVE}`;
  const sql = {
    getMany: lookUp(codec.keyColumns),
    wholePartitions: lookUp(
      codec.partitionColumns,
      `json_array(${codec.keyColumns.map((column) => `stored."${column}"`)})`,
    ),
    get: `SELECT row_version, body FROM ${table.name} WHERE ${byKey} AND ${LIVE}`,
    // As in CQL, a delete wins a tie.
    put: `INSERT INTO ${table.name} ${fromJson} ${replace}
      WHERE excluded.row_version > row_version OR (excluded.row_version = row_version AND body IS NOT NULL)`,
    insert: `INSERT INTO ${table.name} VALUES (${marks(width)}) ${replace} WHERE expires_at <= ?`,
    update: `UPDATE ${table.name} SET row_version = row_version + 1, body = ?, expires_at = ?
      WHERE ${byKey} AND row_version = ? AND ${LIVE}`,
    amend: `UPDATE ${table.name} SET body = ? WHERE ${byKey} AND row_version = ? AND body ->> '${table.amendedBy}' < ?`,
    delete: `DELETE FROM ${table.name} WHERE ${byKey} AND row_version = ?`,
  };

  function get(key: AnyRow): AnyRow | undefined {
    const values = codec.keyOf(key);
    const found = connection.statement(sql.get).get(values, now());
    return found && codec.decode([...values, ...found]);
  }

  function findAll(query: string, wanted: KeyValue[][]): Found[] {
    return JSON.parse(connection.statement(query).get(JSON.stringify(wanted), now())?.[0] as string);
  }

  function getMany(wanted: AnyRow[]): (AnyRow | undefined)[] {
    if (wanted.length < 2) return wanted.map(get);
    const keyValues = wanted.map(codec.keyOf);
    const rows: (AnyRow | undefined)[] = wanted.map(() => undefined);
    for (const [index, version, body] of findAll(sql.getMany, keyValues)) {
      rows[index] = codec.complete(body, keyValues[index] as KeyValue[], version);
    }
    return rows;
  }

  function wholePartitions(wanted: AnyRow[]): AnyRow[][] {
    const rows: AnyRow[][] = wanted.map(() => []);
    for (const [index, version, body, key] of findAll(sql.wholePartitions, wanted.map(codec.partitionOf))) {
      rows[index]?.push(codec.complete(body, key, version));
    }
    return rows;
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

  function scan(after: KeyValue[], limit: number): { rows: AnyRow[]; cursor: string | null } {
    const resume = after.length === 0 ? "" : `(${keys}) > (${marks(after.length)}) AND`;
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

  async function store(rows: AnyRow[], contentOf: (row: AnyRow) => [body: unknown, expiresAt: unknown]): Promise<void> {
    if (rows.length === 0) return;
    const values = rows.map((row) => {
      const columns: unknown[] = codec.keyOf(row);
      columns.push(codec.versionOf(row), ...contentOf(row));
      return columns;
    });
    await connection.write([{ sql: sql.put, runs: [[JSON.stringify(values)]], rows: rows.length }]);
  }

  const put = (rows: AnyRow[]): Promise<void> => store(rows, (row) => [codec.bodyFieldsOf(row), row.expiresAt]);

  async function deleteAll(doomed: AnyRow[]): Promise<void> {
    if (table.mode === "stamped") await store(doomed, () => [null, now() + TOMBSTONE_LIFE]);
    else await write(sql.delete, doomed.map(versioned));
  }

  return {
    get: (key) => connection.read(() => get(key)),
    getMany: (wanted) => connection.read(() => getMany(wanted)),
    wholePartitions: (wanted) => connection.read(() => wholePartitions(wanted)),
    range: (partition, bounds) => connection.read(() => range(partition, bounds)),
    async scan(cursor, limit) {
      // Outside the read, where text that is not JSON means damage.
      const after: KeyValue[] = cursor === null ? [] : JSON.parse(cursor);
      return connection.read(() => scan(after, limit));
    },
    put,
    load: (rows) => put(rows.map((row) => ({ ...row, revision: row.revision || 1 }))),
    delete: deleteAll,
    swap,
    async amend(rows) {
      const runs = rows.map((row) => [codec.bodyOf(row), ...versioned(row), row[table.amendedBy as string]]);
      await write(sql.amend, runs);
    },
    remove: async (key) => (await write(sql.delete, [versioned(key)])).includes(true),
  };
}
