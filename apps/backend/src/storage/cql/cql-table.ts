import type { AnyRow, AnyTable, TableDefinition } from "../table.ts";
import { cqlReads } from "./cql-reads.ts";
import { cqlSwaps } from "./cql-swaps.ts";
import type { Session, Statement } from "./session.ts";
import { DELETED, tableLayout, timeToLive } from "./table-layout.ts";

export function cqlTable(session: Session, table: TableDefinition, now: () => number): AnyTable {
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
      [...partitions].map(([key, members]) =>
        stamped ? session.writeStamped(key, members.map(statementOf)) : session.write(members.map(statementOf)),
      ),
    );
  }

  return {
    ...cqlReads(session, layout, now),
    ...cqlSwaps(session, layout, now),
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
