import { DAY, HOUR, SECOND } from "@lowtide/shared";
import { columnName, type RowCodec, rowCodec } from "../row-codec.ts";
import type { AnyRow, TableDefinition } from "../table.ts";

/** The server drops a row a little after reads stop giving it, so that its clock decides nothing. */
const TTL_MARGIN = HOUR;
/** Cassandra refuses a TTL that ends after 2038. A row that lasts longer than this is only filtered on read. */
const LONGEST_TTL = 5 * 365 * DAY;

/**
 * What stands in for a deleted row, since Cassandra fails a read that passes 100,000 tombstones. It sorts after any
 * body, so it wins a tie, and it outlasts the ten days for which a tombstone would count.
 */
export const DELETED = { body: "~", seconds: (10 * DAY + HOUR) / SECOND };

/** A ring, by revision, of the random marks that a swap row's last writers left. */
export const WRITER_COLUMNS = Array.from({ length: 8 }, (_, slot) => `row_writer_${slot}`);

export interface TableLayout extends RowCodec {
  table: TableDefinition;
  /** With its keyspace. */
  name: string;
  byKey: string;
  /** The columns that `decode` takes after the key and the version. */
  bodyColumns: string;
}

export function tableLayout(keyspace: string, table: TableDefinition): TableLayout {
  const codec = rowCodec(table);
  const layout = { ...codec, table, name: `${keyspace}."${table.name}"`, byKey: equal(codec.keyColumns).join(" AND ") };
  if (!table.amendedBy) return { ...layout, bodyColumns: "body" };
  const keyLength = codec.keyColumns.length;
  return {
    ...layout,
    bodyColumns: "body, amendment",
    decode(values) {
      const [revision, body, amendment] = values.slice(keyLength) as [number, string, string | null];
      const prefix = amendmentOf(revision, "");
      const current = amendment?.startsWith(prefix) ? amendment.slice(prefix.length) : body;
      return codec.decode(values.with(keyLength + 1, current));
    },
  };
}

/**
 * It has a cell of its own, since plain writes and lightweight transactions must never share one. Of two with one write
 * time the greater text stays, which is that of the later revision.
 */
export function amendmentOf(revision: number, body: string): string {
  return `${String(revision).padStart(10, "0")} ${body}`;
}

/** A stamped row's stamp is its write time, so only a swap table needs columns beside the body. */
export function createTable(keyspace: string, table: TableDefinition): string {
  const { name, partitionColumns, sortColumns } = tableLayout(keyspace, table);
  const columns = Object.entries({ ...table.partition, ...table.sort }).map(
    ([field, type]) => `"${columnName(field)}" ${type === "text" ? "text" : "bigint"}`,
  );
  if (table.mode === "swap") {
    columns.push("row_version bigint", "row_expiry bigint", ...WRITER_COLUMNS.map((column) => `${column} int`));
  }
  if (table.amendedBy) columns.push("amendment text");
  const key = [`(${quoted(partitionColumns)})`, ...sortColumns.map((column) => quoted([column]))].join(", ");
  return `CREATE TABLE IF NOT EXISTS ${name} (${columns.join(", ")}, body text, PRIMARY KEY (${key}))`;
}

export function quoted(columns: string[]): string {
  return columns.map((column) => `"${column}"`).join(", ");
}

export function equal(columns: string[]): string[] {
  return columns.map((column) => `"${column}" = ?`);
}

/** In seconds; 0 keeps the row for good. */
export function timeToLive(row: AnyRow, now: number): number {
  const left = ((row.expiresAt as number | undefined) ?? Number.POSITIVE_INFINITY) - now;
  return left > LONGEST_TTL ? 0 : Math.ceil((Math.max(left, 0) + TTL_MARGIN) / SECOND);
}
