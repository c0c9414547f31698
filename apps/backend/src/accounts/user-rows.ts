import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { AnyRow, AnyTable, KeyValue } from "../storage/table.ts";
import { TABLES, type Tables } from "../storage/tables.ts";

type TableName = keyof Tables;

/** The matcher and the relay still need these after a watch is deleted, so they go last. */
export const WATCH_TABLES: TableName[] = ["watches", "watchRecords"];

/** Every table that is partitioned by user is here without being named. */
export const USER_TABLES = (Object.keys(TABLES) as TableName[]).filter(
  (name) => Object.keys(TABLES[name].partition).join() === "userId" && !WATCH_TABLES.includes(name),
);

export async function eraseRows({ storage, now }: Context, name: TableName, userId: string): Promise<void> {
  const { mode, sort } = TABLES[name];
  const table = storage.tables[name] as unknown as AnyTable;
  const sortKey = (row: AnyRow): KeyValue[] => Object.keys(sort).map((field) => row[field] as KeyValue);
  for await (const rows of rangePages(table, { userId }, { sortKey })) {
    if (mode === "swap") await Promise.all(rows.map((row) => table.remove(row as { revision: number })));
    else if (mode === "last") await table.delete(rows);
    else await table.delete(rows.map((row) => ({ ...row, stamp: Math.max(Number(row.stamp) + 1, now() * 1000) })));
  }
}
