// Runs seeds on SQLite until one fails: node run-simulations.ts SEEDS [BUG], where BUG is {file, right, wrong} as JSON.
import assert from "node:assert/strict";
import { registerHooks } from "node:module";
import { pino } from "pino";

const [seeds, bug] = process.argv.slice(2).map((argument) => JSON.parse(argument));

registerHooks({
  load(url, options, next) {
    const loaded = next(url, options);
    if (!bug || !url.endsWith(bug.file)) return loaded;
    assert.ok(String(loaded.source).includes(bug.right), "The code that the bug replaces has changed.");
    return { ...loaded, source: String(loaded.source).replace(bug.right, bug.wrong) };
  },
});

const { parseSettings } = await import("../../../src/runtime/settings/settings.ts");
const { openSqlite } = await import("../../../src/storage/sqlite/open-sqlite.ts");
const { simulate } = await import("./simulation.ts");
const { virtualClock } = await import("./world.ts");

for (let seed = 1; seed <= seeds; seed += 1) {
  const clock = virtualClock();
  const storage = openSqlite({ path: ":memory:", now: clock.now });
  const context = { settings: parseSettings({}), storage, now: clock.now, logger: pino({ level: "silent" }) };
  await simulate(context, clock, { seed, actions: 120 }).catch((error) => {
    console.log(`Seed ${seed} disagrees with the model:`, error);
    process.exit(1);
  });
  await storage.close();
}
console.log(`${seeds} seeds agree with the model.`);
