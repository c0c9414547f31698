// One listing with a crowd of watches, a small one on the same partition, and a sink that counts what it is handed.
import { setTimeout as sleep } from "node:timers/promises";
import { shardOf } from "../../src/storage/shard.ts";
import { addCrowd } from "../../test/pipeline/support/crowd.ts";
import { stageRig, until } from "./stage-rig.ts";

export const HOT = "hot.example:1";
export const HIGH = 10000;
export const LOW = 6600;

/** Targets are spread evenly from 10.00 to 89.99, unless `lowestTarget` says otherwise. */
export async function hotRig(count, lowestTarget = 1000) {
  const sink = { hot: 0, smallAt: 0, distinct: new Set() };
  const rig = await stageRig({
    async send(_channel, { alerts = [] }) {
      for (const { id, listingId } of alerts) {
        if (listingId !== HOT) sink.smallAt = performance.now();
        else sink.hot += 1;
        // 52 bits tell a million ids apart, and take less memory than the text.
        if (listingId === HOT) sink.distinct.add(Number.parseInt(id.slice(0, 13), 16));
      }
      return { outcome: "accepted" };
    },
  });
  const { partitionCount } = rig.context.storage.log;
  let small = "small.example:0";
  while (shardOf(small, partitionCount) !== shardOf(HOT, partitionCount)) small += "0";
  await Promise.all([rig.add(HOT, HIGH), rig.add(small, HIGH)]);
  await addCrowd(rig.context, { listingId: small, count: 1, targetOf: () => 9000 });
  const targetOf = (index) => lowestTarget + ((index * 7919) % (9000 - lowestTarget));
  const crossed = await addCrowd(rig.context, { listingId: HOT, count, targetOf, canFire: (target) => target >= LOW });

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
