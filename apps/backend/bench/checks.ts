// Checks a second through schedule, detect and history, with a source that answers at once.
// BENCH_LISTINGS sets its size. It runs on the storage that the settings name.
import { DAY, SECOND } from "@lowtide/shared";
import { checkLoad, PEAK_SHARE, stopwatch } from "./support/check-load.ts";
import { percentile, ratio } from "./support/figures.ts";
import { LISTINGS } from "./support/many-listings.ts";

/** Stores the same rows in batches, each with a new place in the queue. Nothing is read or decided meanwhile. */
async function bareUpdate({ context, replanned }) {
  const batches = await replanned(() => context.now() + DAY * (1 - Math.random() / 10));
  const elapsed = stopwatch();
  for (const changes of batches) await context.storage.latest.commit(changes);
  return elapsed();
}

/** Lag that grows shows as a rise from each quarter of the changes to the next. */
function lagByQuarter(lags: number[]): string {
  const quarter = (index) => lags.slice((index * lags.length) / 4, ((index + 1) * lags.length) / 4);
  return [0, 1, 2, 3].map((index) => percentile(quarter(index), 95)).join(", ");
}

export async function run(): Promise<void> {
  await using load = await checkLoad(3);
  load.nextPart();
  const bare = await bareUpdate(load);
  load.nextPart();
  const ordinary = await load.check(0.04);
  load.nextPart();
  const watches = await load.addWatches();
  const peak = await load.check(PEAK_SHARE);

  const rate = (count: number, ms: number): number => Math.round((count * SECOND) / ms);
  const row = ({ ms, cpuMs, changes, lags, handOffs, longestLog }) => ({
    "checks/s": rate(load.size, ms),
    "÷ bare": ratio(bare.ms, ms),
    "checks/s of CPU": rate(load.size, cpuMs),
    ...(lags && { "changes/s": rate(changes, ms), "to history, ms": lagByQuarter(lags), longestLog }),
    ...(handOffs?.length > 0 && { "to hand-off, ms": lagByQuarter(handOffs) }),
  });
  console.log(
    `${LISTINGS} listings, ${load.context.storage.kind}; ${load.size} a row. Lags are the p95 of each quarter.`,
  );
  console.table({
    "bare batched update": row(bare),
    "4 % change": row(ordinary),
    [`a third change, ${watches} watches`]: row(peak),
  });
}
