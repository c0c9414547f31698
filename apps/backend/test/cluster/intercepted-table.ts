import { onTestFinished } from "vitest";
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { cqlTable } from "../../src/storage/cql/cql-table.ts";
import { createClient } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { testContext } from "../support/test-context.ts";

export function connect(cqlUrl) {
  const address = readCqlAddress(cqlUrl);
  const client = createClient(address);
  onTestFinished(() => client.shutdown());
  return { address, client };
}

/** A table on the real server, whose requests pass through `execute`. Those of `direct` do not. */
export async function interceptedTable(definition, execute) {
  const { address, client } = connect((await testContext()).settings.cluster.cqlUrl);
  const driver = {
    batch: (batch, options) => execute(() => client.batch(batch, options), batch[0].query, options),
    getReplicas: client.getReplicas.bind(client),
    execute: (query, params, options) => execute(() => client.execute(query, params, options), query, options),
  };
  const tableOn = (through) => cqlTable(new Session(through, address), definition, Date.now);
  return { ...tableOn(driver), direct: tableOn(client) };
}
