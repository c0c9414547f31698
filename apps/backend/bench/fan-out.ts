// One drop crosses three in ten of a listing's watches, each another user's. BENCH_WATCHES sets their number.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { derivedId } from "../src/runtime/ids.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { scanPages } from "../src/storage/access.ts";
import { openStorage } from "../src/storage/open-storage.ts";
import { crowdUserId } from "../test/pipeline/support/crowd.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { percentile } from "./support/figures.ts";
import { HOT, LOW } from "./support/hot-crowd.ts";
import { hotRig } from "./support/hot-rig.ts";
import { until } from "./support/stage-rig.ts";

export async function run() {
  const { seconds, userIds } = await fanOut(Number(process.env.BENCH_WATCHES ?? 2_000_000));
  for (const [order, ids] of [
    ["as the watches were made", userIds],
    ["sorted by key first", userIds.toSorted()],
  ]) {
    const bare = await bareInserts(ids);
    console.log(`bare loop, the same alert rows, ${order}: ${bare.toFixed(1)} s; ratio ${(bare / seconds).toFixed(2)}`);
  }
}

async function fanOut(count) {
  await using rig = await hotRig({ count, lowestTarget: 1000, digestSeconds: 60 });
  const { sink, crossed } = rig;
  const isBusy = () => sink.hot < crossed.length;
  const chartTimes = [];

  /** Reads go out on a fixed beat and are timed from it, so that a stall counts for every read that it delays. */
  async function readCharts() {
    const url = `${rig.url}/api/v1/listings/${encodeURIComponent(rig.small)}/history`;
    const reads = [];
    for (let dueAt = performance.now(); isBusy(); dueAt += 20) {
      const wait = dueAt - performance.now();
      if (wait > 0) await sleep(wait);
      const from = dueAt;
      reads.push(
        fetch(url)
          .then((reply) => reply.json())
          .then(({ points }) => {
            chartTimes.push(performance.now() - from);
            assert.ok(points.length > 0);
          }),
      );
    }
    await Promise.all(reads);
  }

  const [start, used] = [performance.now(), process.cpuUsage()];
  await rig.setPrice(HOT, LOW);
  const meanwhile = Promise.all([rig.smallAlertTimes(isBusy), readCharts()]);
  await until(() => !isBusy());
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(used);
  const [smallTimes] = await meanwhile;
  await rig.matched(HOT, LOW);
  await until(
    async () => (await Array.fromAsync(rig.context.storage.queues.waveOutbox.unfinished())).flat().length === 0,
  );
  const peakMemory = process.resourceUsage().maxRSS * 1024;
  const stored = {};
  for await (const page of scanPages(rig.context.storage.tables.alerts)) {
    for (const { listingId, status } of page) if (listingId === HOT) stored[status] = (stored[status] ?? 0) + 1;
  }
  assert.deepEqual(stored, { sent: crossed.length });
  assert.deepEqual([sink.hot, sink.distinct()], [crossed.length, crossed.length]);
  console.log(
    `${rig.context.storage.kind}: ${crossed.length} of ${count} watches alerted once each in ${seconds.toFixed(1)} s`,
  );
  console.log(`${Math.round(crossed.length / seconds)} alerts/s, peak memory ${Math.round(peakMemory / 2 ** 20)} MB`);
  console.log(`${Math.round((user + system) / crossed.length)} µs of this process's CPU an alert`);
  console.log(`meanwhile: another listing's slowest alert ${Math.round(Math.max(...smallTimes))} ms`);
  console.log(`meanwhile: chart p99 ${Math.round(percentile(chartTimes, 99))} ms`);
  return { seconds, userIds: Array.from(crossed, (number) => crowdUserId(HOT, number)) };
}

async function bareInserts(userIds) {
  const fresh = await freshStorage();
  const storage = await openStorage(parseSettings(fresh.environment), { serving: true });
  const position = Date.now() * 1000;
  const shared = { position, epoch: 0, listingId: HOT, series: "new", status: "pending", stamp: position };
  const prices = { priceMinor: LOW, previousMinor: 10000, targetMinor: 9000 };
  const start = performance.now();
  for (let from = 0; from < userIds.length; from += 1000) {
    const page = userIds.slice(from, from + 1000);
    await storage.tables.alerts.put(
      page.map((userId) => ({ userId, id: derivedId(userId), watchId: userId, ...shared, ...prices })),
    );
  }
  const seconds = (performance.now() - start) / 1000;
  await storage.close();
  fresh.release();
  return seconds;
}
