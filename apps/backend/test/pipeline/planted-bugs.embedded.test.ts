import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const BUGS = {
  "a watch re-arms with no 2 % band": {
    file: "match/targets.ts",
    right: "(priceMinor * 100) / 102",
    wrong: "priceMinor",
  },
  "index rows are stored before their alerts, so a crash loses the alerts": {
    file: "match/store-decisions.ts",
    right: "  const fired = ",
    wrong: "  await writeIndex(context, [...stored.lastWrites.values()]);\n  const fired = ",
  },
  "a former owner's late write wins": {
    file: "sqlite/sqlite-table.ts",
    right: "WHERE excluded.row_version > row_version",
    wrong: "WHERE true",
  },
  "a former owner's late amendment wins": {
    file: "sqlite/sqlite-table.ts",
    right: "AND row_version = ? AND body ->>",
    wrong: "AND ? AND 0 * body ->>",
  },
  "a watch change is published only by the process that made it": {
    file: "watches/relay.ts",
    right: "(record?.version ?? 0) < intent.version",
    wrong: "false",
  },
  "the price is not read again before sending": {
    file: "notify/verdict.ts",
    right: "offer.priceMinor > target",
    wrong: "false",
  },
};

test.each(Object.entries(BUGS))("the simulation catches it when %s", (_name, bug) => {
  const script = new URL("./support/run-simulations.ts", import.meta.url).pathname;
  const { stdout, stderr } = spawnSync(process.execPath, [script, "60", JSON.stringify(bug)], { encoding: "utf8" });
  expect(stdout, stderr).toMatch(/^Seed \d+ disagrees with the model: AssertionError/);
});
