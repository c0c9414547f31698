// From the moment that a source answers with a lower price to the webhook's arrival, on an idle server.
import { setTimeout as sleep } from "node:timers/promises";
import { createUser } from "../src/accounts/users.ts";
import { addChannel } from "../src/notify/channels/manage-channels.ts";
import { createGuardedClient } from "../src/sources/guarded-client.ts";
import { createWatch } from "../src/watches/manage-watches.ts";
import { startWebhookSink } from "../test/support/webhook-sink.ts";
import { percentile } from "./support/figures.ts";
import { stageRig } from "./support/stage-rig.ts";

const DROPS = 100;

export async function run() {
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
  const [median, p95] = [50, 95].map((rank) => percentile(times, rank).toFixed(1));
  console.log(
    `${context.storage.kind}: observation to webhook over ${DROPS} drops: median ${median} ms, p95 ${p95} ms`,
  );
}
