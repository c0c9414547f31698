import type { AnyRow, KeyValue, TableDefinition } from "./table.ts";

/** How both adapters lay a row out: key columns, a number that settles writes, and a JSON body. */
export interface RowCodec {
  partitionColumns: string[];
  sortColumns: string[];
  keyColumns: string[];
  partitionOf(row: AnyRow): KeyValue[];
  keyOf(row: AnyRow): KeyValue[];
  /** The row's stamp or revision; 0 where the last write wins. */
  versionOf(row: AnyRow): number;
  /** The row as it is given to `JSON.stringify`, which leaves out the fields that are in columns. */
  bodyFieldsOf(row: AnyRow): AnyRow;
  bodyOf(row: AnyRow): string;
  /** Takes the key values, then the version, then the body. */
  decode(values: unknown[]): AnyRow;
  /** Makes a parsed body into its row, in place. */
  complete(body: AnyRow, key: unknown[], version: unknown): AnyRow;
}

const VERSION_FIELDS = { last: undefined, stamped: "stamp", swap: "revision" } as const;

export function columnName(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function rowCodec(table: TableDefinition): RowCodec {
  const partitionFields = Object.keys(table.partition);
  const sortFields = Object.keys(table.sort);
  const keyFields = [...partitionFields, ...sortFields];
  const versionField = VERSION_FIELDS[table.mode];
  const inColumns = Object.fromEntries(keyFields.concat(versionField ?? []).map((field) => [field, undefined]));
  const bodyFieldsOf = (row: AnyRow): AnyRow => ({ ...row, ...inColumns });

  function complete(row: AnyRow, key: unknown[], version: unknown): AnyRow {
    for (let index = 0; index < keyFields.length; index += 1) row[keyFields[index] as string] = key[index];
    if (versionField) row[versionField] = version;
    return row;
  }

  return {
    partitionColumns: partitionFields.map(columnName),
    sortColumns: sortFields.map(columnName),
    keyColumns: keyFields.map(columnName),
    partitionOf: (row) => partitionFields.map((field) => row[field] as KeyValue),
    keyOf: (row) => keyFields.map((field) => row[field] as KeyValue),
    versionOf: (row) => (versionField ? (row[versionField] as number) : 0),
    bodyFieldsOf,
    bodyOf: (row) => JSON.stringify(bodyFieldsOf(row)),
    decode: (values) => complete(JSON.parse(values[keyFields.length + 1] as string), values, values[keyFields.length]),
    complete,
  };
}
