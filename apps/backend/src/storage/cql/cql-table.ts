import type { AnyRow, AnyTable, TableDefinition } from "../table.ts";
import { cqlReads } from "./cql-reads.ts";
import { cqlSwaps } from "./cql-swaps.ts";
import type { Session, Statement } from "./session.ts";
import { stampedWriter, type WriteStamped } from "./stamped-writes.ts";
import { DELETED, tableLayout, timeToLive } from "./table-layout.ts";

export function cqlTable(
  session: Session,
  table: TableDefinition,
  now: () => number,
  writeStamped: WriteStamped = stampedWriter(),
): AnyTable {
  const layout = tableLayout(session.keyspace, table);
  const stamped = table.mode === "stamped";
  const put = `UPDATE ${layout.name} USING TTL ?${stamped ? " AND TIMESTAMP ?" : ""} SET body = ? WHERE ${layout.byKey}`;
  const stampOf = (row: AnyRow): number[] => (stamped ? [layout.versionOf(row)] : []);

  /** The statements of a batch share a write time, so of two rows with one key only the winner is sent. */
  async function writeEach(rows: AnyRow[], statementOf: (row: AnyRow) => Statement): Promise<void> {
    const winners = new Map<string, AnyRow>();
    for (const row of rows) {
      const key = JSON.stringify(layout.keyOf(row));
      const other = winners.get(key);
      if (!other || layout.versionOf(row) >= layout.versionOf(other)) winners.set(key, row);
    }
    const partitions = Map.groupBy(winners.values(), (row) => JSON.stringify(layout.partitionOf(row)));
    await Promise.all(
      [...partitions.values()].map((members) => {
        const statements = members.map(statementOf);
        return stamped
          ? writeStamped(session, layout.partitionOf(members[0] as AnyRow), statements)
          : session.write(statements);
      }),
    );
  }

  return {
    ...cqlReads(session, layout, now),
    ...cqlSwaps(session, layout, now, writeStamped),
    put: (rows) =>
      writeEach(rows, (row) => ({
        query: put,
        params: [timeToLive(row, now()), ...stampOf(row), layout.bodyOf(row), ...layout.keyOf(row)],
      })),
    delete: (keys) =>
      writeEach(keys, (key) => ({
        query: put,
        params: [DELETED.seconds, ...stampOf(key), DELETED.body, ...layout.keyOf(key)],
      })),
  };
}
