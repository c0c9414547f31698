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
  bodyOf(row: AnyRow): string;
  /** Takes the key values, then the version, then the body. */
  decode(values: unknown[]): AnyRow;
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
  const inColumns = new Set([...keyFields, versionField]);
  return {
    partitionColumns: partitionFields.map(columnName),
    sortColumns: sortFields.map(columnName),
    keyColumns: keyFields.map(columnName),
    partitionOf: (row) => partitionFields.map((field) => row[field] as KeyValue),
    keyOf: (row) => keyFields.map((field) => row[field] as KeyValue),
    versionOf: (row) => (versionField ? (row[versionField] as number) : 0),
    bodyOf(row) {
      const body: AnyRow = {};
      for (const field in row) if (!inColumns.has(field)) body[field] = row[field];
      return JSON.stringify(body);
    },
    decode(values) {
      const row: AnyRow = JSON.parse(values[keyFields.length + 1] as string);
      keyFields.forEach((field, index) => {
        row[field] = values[index];
      });
      if (versionField) row[versionField] = values[keyFields.length];
      return row;
    },
  };
}
