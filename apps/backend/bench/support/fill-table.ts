// First rows of a swap table, stored with no compare-and-set. Only for empty storage that nothing else is using.
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { openDriver } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { tableLayout } from "../../src/storage/cql/table-layout.ts";
import { TABLES } from "../../src/storage/tables.ts";

export function tableFiller({ storage, settings }) {
  const address = settings.cluster && readCqlAddress(settings.cluster.cqlUrl);
  const driver = address && openDriver(address);
  const session = driver && new Session(driver, address);
  return {
    async fill(name: keyof typeof TABLES, rows) {
      if (!session) return void (await Promise.all(rows.map((row) => storage.tables[name].swap(row))));
      const layout = tableLayout(session.keyspace, TABLES[name]);
      const set = `row_version = 1, row_expiry = ${Number.MAX_SAFE_INTEGER}, body = ?`;
      const query = `UPDATE ${layout.name} SET ${set} WHERE ${layout.byKey}`;
      await session.write(rows.map((row) => ({ query, params: [layout.bodyOf(row), ...layout.keyOf(row)] })));
    },
    [Symbol.asyncDispose]: async () => driver?.close(),
  };
}
