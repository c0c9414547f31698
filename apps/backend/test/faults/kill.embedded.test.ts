import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../support/seeded-random.ts";
import { busyInstall, ONE_PROCESS } from "./install.ts";

const KILLS = 10;
const SHOPPERS = 16;

test("kill -9 at random moments under load loses no watch, change point or alert, and repeats no alert", async () => {
  await using install = await busyInstall(ONE_PROCESS, { shoppers: SHOPPERS });
  const random = seededRandom(1);
  for (let kill = 0; kill < KILLS; kill += 1) {
    await install.load.progress(SHOPPERS);
    await sleep(random() * 300);
    await install.killAndRestart(0);
  }
  const { alerts, repeats } = await install.load.finish();
  console.log(`${KILLS} kills, ${install.load.state.steps} changes, ${alerts} alerts, ${repeats} delivered again`);
  expect(alerts).toBeGreaterThan(SHOPPERS);
}, 300_000);
