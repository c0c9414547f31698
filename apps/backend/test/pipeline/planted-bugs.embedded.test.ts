import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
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

function simulateWith(change, seeds) {
  const script = new URL("./support/run-simulations.ts", import.meta.url).pathname;
  return spawnSync(process.execPath, [script, String(seeds), JSON.stringify(change)], { encoding: "utf8" });
}

test("the simulation holds when pages, waves and stretches are so small that its crossings span several", () => {
  const file = "match/cross.ts";
  const source = readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8");
  const [right] = /const PAGE_SIZE.*?const STRETCH_SIZE.*?;/s.exec(source);
  const wrong = "const PAGE_SIZE = 1, WAVE_SIZE = 2, STRETCH_SIZE = 2;";
  const { stdout, stderr } = simulateWith({ file, right, wrong }, 20);
  expect(stdout, stderr).toMatch(/^20 seeds agree/);
});

test.each(Object.entries(BUGS))("the simulation catches it when %s", (_name, bug) => {
  const { stdout, stderr } = simulateWith(bug, 60);
  expect(stdout, stderr).toMatch(/^Seed \d+ disagrees with the model: AssertionError/);
});
