// First rows of tables, stored in bulk and with no compare-and-set. Only for empty storage that nothing else is using.
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { tableLayout } from "../../src/storage/cql/table-layout.ts";
import { TABLES } from "../../src/storage/tables.ts";

/** By the name of a swap table or a stamped one. */
type Rows = Partial<Record<keyof typeof TABLES, object[]>>;

export function tableFiller({ storage, settings }) {
  const address = settings.cluster && readCqlAddress(settings.cluster.cqlUrl);
  const driver = address && openDriver(address);
  const session = driver && new Session(driver, address);

  function statementsFor([name, rows]) {
    const layout = tableLayout(session.keyspace, TABLES[name]);
    const isSwap = layout.table.mode === "swap";
    const set = isSwap ? `SET row_version = ?, row_expiry = ${Number.MAX_SAFE_INTEGER},` : "USING TIMESTAMP ? SET";
    const query = `UPDATE ${layout.name} ${set} body = ? WHERE ${layout.byKey}`;
    return rows.map((row) => ({ query, params: [isSwap ? 1 : row.stamp, layout.bodyOf(row), ...layout.keyOf(row)] }));
  }

  function store([name, rows]) {
    const table = storage.tables[name];
    return TABLES[name].mode === "swap" ? rows.map((row) => table.swap(row)) : table.put(rows);
  }

  return {
    async fill(rows: Rows) {
      if (!session) return void (await Promise.all(Object.entries(rows).flatMap(store)));
      // Neighbours with one partition key are one write, whatever their tables.
      const byKey = Map.groupBy(Object.entries(rows).flatMap(statementsFor), ({ params }) => params[2]);
      await session.write([...byKey.values()].flat());
    },
    [Symbol.asyncDispose]: async () => driver?.close(),
  };
}
