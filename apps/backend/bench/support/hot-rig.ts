// One listing with a crowd of watches, a small one on the same partition, and a sink that counts what it is handed.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { shardOf } from "../../src/storage/shard.ts";
import { addCrowd } from "../../test/pipeline/support/crowd.ts";
import { HIGH, HOT, LOW, targetOf } from "./hot-crowd.ts";
import { stageRig, until } from "./stage-rig.ts";

/** `rounds` is how often the crowd will be crossed. */
export async function hotRig(crowd, rounds = 1) {
  const crossed = Uint32Array.from({ length: crowd.count }, (_, number) => number).filter(
    (number) => targetOf(number, crowd) >= LOW,
  );
  // 52 bits tell a million ids apart, and take less memory than the text.
  const ids = new Float64Array(crossed.length * rounds);
  const sink = { hot: 0, smallAt: 0, distinct: () => new Set(ids.subarray(0, sink.hot)).size };
  const rig = await stageRig({
    async send(_channel, { alerts = [] }, lastLook) {
      const stopped = await lastLook?.();
      if (stopped) return stopped;
      for (const { id, listingId } of alerts) {
        if (listingId !== HOT) sink.smallAt = performance.now();
        else ids[sink.hot++] = Number.parseInt(id.slice(0, 13), 16);
      }
      return { outcome: "accepted" };
    },
  });
  const { partitionCount } = rig.context.storage.log;
  let small = "small.example:0";
  while (shardOf(small, partitionCount) !== shardOf(HOT, partitionCount)) small += "0";
  await Promise.all([rig.add(HOT, HIGH), rig.add(small, HIGH)]);
  await addCrowd(rig.context, { listingId: small, count: 1, targetOf: () => 9000 });
  await promisify(execFile)(process.execPath, [`${import.meta.dirname}/hot-crowd.ts`, JSON.stringify(crowd)], {
    env: { ...process.env, ...rig.storageSettings },
  });

  /** Crosses and re-arms the small listing while `isBusy`. Gives the ms from each drop to its alert. */
  async function smallAlertTimes(isBusy) {
    const times = [];
    while (isBusy()) {
      const start = performance.now();
      await rig.setPrice(small, LOW);
      await until(() => sink.smallAt > start);
      times.push(sink.smallAt - start);
      await rig.setPrice(small, HIGH);
      await rig.matched(small, HIGH);
      await sleep(500);
    }
    return times;
  }

  return Object.assign(rig, { sink, small, crossed, smallAlertTimes });
}
