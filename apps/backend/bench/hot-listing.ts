// Every watch of a listing is crossed and re-armed five times over. BENCH_WATCHES sets their number.
import assert from "node:assert/strict";
import { listDeadLetters } from "../src/runtime/dead-letters.ts";
import { HIGH, HOT, LOW } from "./support/hot-crowd.ts";
import { hotRig } from "./support/hot-rig.ts";
import { until } from "./support/stage-rig.ts";

const ROUNDS = 5;

export async function run() {
  const count = Number(process.env.BENCH_WATCHES ?? 200_000);
  await using rig = await hotRig({ count, lowestTarget: LOW }, ROUNDS);
  for (let round = 1; round <= ROUNDS; round += 1) {
    const start = performance.now();
    let isBusy = true;
    const smallTimes = rig.smallAlertTimes(() => isBusy);
    await rig.setPrice(HOT, LOW);
    await until(() => rig.sink.hot >= count * round);
    await rig.setPrice(HOT, HIGH);
    await rig.matched(HOT, HIGH);
    isBusy = false;
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const slowest = Math.round(Math.max(...(await smallTimes)));
    assert.deepEqual([rig.sink.hot, rig.sink.distinct()], [count * round, count * round]);
    console.log(
      `round ${round}: ${count} alerted and re-armed in ${seconds} s; a small listing's slowest alert ${slowest} ms`,
    );
  }
  assert.deepEqual(await listDeadLetters(rig.context), []);
}
