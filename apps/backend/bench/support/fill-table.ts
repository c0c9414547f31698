// First rows of swap tables, stored with no compare-and-set. Only for empty storage that nothing else is using.
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { tableLayout } from "../../src/storage/cql/table-layout.ts";
import { TABLES } from "../../src/storage/tables.ts";

export function tableFiller({ storage, settings }) {
  const address = settings.cluster && readCqlAddress(settings.cluster.cqlUrl);
  const driver = address && openDriver(address);
  const session = driver && new Session(driver, address);
  const layouts = Object.fromEntries(
    Object.entries(TABLES).map(([name, table]) => [name, session && tableLayout(session.keyspace, table)]),
  );
  const statementFor = ([name, row]) => {
    const layout = layouts[name];
    const set = `row_version = 1, row_expiry = ${Number.MAX_SAFE_INTEGER}, body = ?`;
    return {
      query: `UPDATE ${layout.name} SET ${set} WHERE ${layout.byKey}`,
      params: [layout.bodyOf(row), ...layout.keyOf(row)],
    };
  };
  return {
    /** Neighbouring rows with one partition key are one write on a cluster, whatever their tables. */
    async fill(rows: [table: keyof typeof TABLES, row: object][]) {
      if (session) await session.write(rows.map(statementFor));
      else await Promise.all(rows.map(([name, row]) => storage.tables[name].swap(row)));
    },
    [Symbol.asyncDispose]: async () => driver?.close(),
  };
}
