// From the moment that a source answers with a lower price to the alert's hand-off: idle, then at half the peak load.
// BENCH_LISTINGS sets the size of the load.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import { createUser } from "../src/accounts/users.ts";
import { addChannel } from "../src/notify/channels/manage-channels.ts";
import { createGuardedClient } from "../src/sources/guarded-client.ts";
import { createWatch } from "../src/watches/manage-watches.ts";
import { startWebhookSink } from "../test/support/webhook-sink.ts";
import { checkLoad, PART_SPAN, PEAK_SHARE } from "./support/check-load.ts";
import { percentile } from "./support/figures.ts";
import { stageRig } from "./support/stage-rig.ts";

const DROPS = 100;
/** Time for the stages to start, before the first check is due. */
const LEAD_TIME = 10 * SECOND;

async function idle() {
  await using sink = await startWebhookSink();
  await using rig = await stageRig({ environment: { LOWTIDE_ALLOW_HOSTS: sink.host } });
  const { context } = rig;
  const client = createGuardedClient(context.settings);
  const times = [];
  for (let drop = 0; drop < DROPS; drop += 1) {
    const listingId = `shop.example:${drop}`;
    const user = await createUser(context, { email: `shopper${drop}@example.org` });
    await addChannel({ context, client }, user, { type: "webhook", url: sink.url });
    await rig.add(listingId, 10000);
    await createWatch(context, user.id, { listingId, kind: "under", targetMinor: 9000 });
    await sleep(50);
    const arrival = Promise.withResolvers<number>();
    sink.answer = () => {
      arrival.resolve(performance.now());
      return { status: 204 };
    };
    await rig.setPrice(listingId, 8000);
    times.push((await arrival.promise) - rig.observedAt.get(listingId));
  }
  await client.close();
  return times;
}

/** Measures the sale peak on half of the listings. The other half then fall due evenly, at half of that rate. */
async function loaded() {
  await using load = await checkLoad(2);
  const { context, size } = load;
  load.nextPart();
  await load.addWatches();
  const peak = await load.check(PEAK_SHARE);
  load.nextPart();
  await load.addWatches();
  const from = context.now() + PART_SPAN;
  const plan = await load.replanned((index) => from + (2 * peak.ms * index) / size);
  for (const changes of plan) await context.storage.latest.commit(changes);
  load.skipTo(from - LEAD_TIME);
  return { kind: context.storage.kind, peak, half: await load.check(PEAK_SHARE) };
}

function row(times: number[], changesPerSecond = 0) {
  const [median, p95, slowest] = [50, 95, 100].map((rank) => Number(percentile(times, rank).toFixed(1)));
  return { "changes/s": changesPerSecond, alerts: times.length, "median, ms": median, p95, slowest };
}

export async function run() {
  const times = await idle();
  const { kind, peak, half } = await loaded();
  const underLoad = ({ handOffs, changes, ms }) => row(handOffs, Math.round((changes * SECOND) / ms));
  console.log(`${kind}: from observation to hand-off`);
  console.table({ "idle, to a webhook": row(times), "half the peak": underLoad(half), "the peak": underLoad(peak) });
}
