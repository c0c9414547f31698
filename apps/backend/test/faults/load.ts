// Shoppers and a shop keep real Lowtide processes busy, and the reference model follows along.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";
import { eventually } from "./eventually.ts";
import { newShopper } from "./shopper.ts";

/** Then a new shopper with a new product takes over, so that the work for each change stays the same. */
const STEPS_EACH = 60;

/** `stepMs` is the least time from one of a shopper's changes to the next. */
export async function startLoad({ seed = 1, stepMs = 0, pollMs = 100 } = {}) {
  const [shop, sink] = await Promise.all([startFixtureShop(), startWebhookSink()]);
  const lanes = [];
  const shoppers = [];
  const state = { apiUrl: "", stopping: false, steps: 0, slowestMs: 0, actions: {}, ownFaults: [] };

  /** Adds a place that one shopper after another fills. */
  async function addLane(context) {
    const name = `${seed}-${lanes.length}`;
    const lane = { steps: 0 };

    async function nextShopper() {
      const shopper = await newShopper({ context, shop, sink, state, pollMs }, `${name}-${lane.steps}`);
      shoppers.push(shopper);
      return shopper;
    }

    async function run(first) {
      for (let shopper = first; !state.stopping;) {
        // Only for a step that will be taken, since the model learns of the first price in it.
        if (lane.steps > 0 && lane.steps % STEPS_EACH === 0) shopper = await nextShopper();
        const began = performance.now();
        const action = await shopper.step();
        const took = performance.now() - began;
        state.slowestMs = Math.max(state.slowestMs, took);
        state.actions[action] = (state.actions[action] ?? 0) + 1;
        state.steps += 1;
        lane.steps += 1;
        if (took < stepMs) await sleep(stepMs - took);
      }
    }

    lanes.push(Object.assign(lane, { failed: run(await nextShopper()).catch((error) => error) }));
  }

  /** Waits for `work`, but throws as soon as a shopper finds a difference. */
  async function during(work) {
    const error = await Promise.race([work.then(() => undefined), ...lanes.map(({ failed }) => failed)]);
    if (error) throw error;
  }

  const until = (isReached) =>
    during(eventually(() => assert.ok(isReached(), "The shoppers' changes are not getting through.")));
  const repeats = () => sink.alerts().length - new Set(sink.alerts().map(({ id }) => id)).size;

  return {
    state,
    addLane,
    during,
    repeats,
    allowHosts: `${shop.host},${sink.host}`,
    /** Resolves when the shoppers have got this many more changes through. */
    progress(steps) {
      const wanted = state.steps + steps;
      return until(() => state.steps >= wanted);
    },
    /** Resolves when each has begun and finished a change, which takes every partition and shard in use. */
    everyShopperMoves() {
      const before = lanes.map(({ steps }) => steps);
      return until(() => lanes.every(({ steps }, index) => steps >= before[index] + 2));
    },
    readListing: () => shoppers[0].readListing(),
    /** Ends the load, and compares all once more. Gives the number of alerts, and of deliveries that were repeats. */
    async finish() {
      state.stopping = true;
      for (const error of await Promise.all(lanes.map(({ failed }) => failed))) if (error) throw error;
      const alerts = [];
      for (const shopper of shoppers) alerts.push(...(await shopper.agreesWithModel()));
      const told = (some) => new Set(some.map(({ id, watchId, priceMinor }) => `${id} ${watchId} ${priceMinor}`));
      assert.deepEqual(told(sink.alerts()), told(alerts));
      for (const { headers, body } of sink.accepted) assert.equal(headers["webhook-id"], JSON.parse(body).alerts[0].id);
      return { alerts: alerts.length, repeats: repeats() };
    },
    async close() {
      state.stopping = true;
      await Promise.all([shop.close(), sink.close()]);
    },
  };
}
