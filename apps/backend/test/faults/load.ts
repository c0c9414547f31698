// Shoppers and a shop keep real Lowtide processes busy, and the reference model follows along.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { minorToDecimal } from "@lowtide/shared";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { createUser } from "../../src/accounts/users.ts";
import { ReferenceModel } from "../pipeline/support/reference-model.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";

const PRICES = [7000, 8000, 8900, 9000, 9100, 9500, 10000, 12000, "out_of_stock"];
const TARGETS = [8000, 9000, 9000, 10000];
const WATCHES_EACH = 4;
const PATIENCE = 90_000;

/** Tries until it works, since anything may fail while a part is down. */
export async function eventually(attempt, pause = 100) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(pause)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function startLoad() {
  const [shop, sink] = await Promise.all([startFixtureShop(), startWebhookSink()]);
  const shoppers = [];
  const state = { apiUrl: "", stopping: false, steps: 0 };

  /** One shopper watches one product. Each change is seen through to its alerts before the next is made. */
  async function addShopper(context, seed) {
    const random = seededRandom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const user = await createUser(context, { email: `shopper${seed}@example.org` });
    const { token } = await issueCredential(context, { userId: user.id, kind: "api", name: "Load" });
    const model = new ReferenceModel();
    const slug = `product-${seed}`;
    let shown = 10000;

    async function call(method, path, body?) {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const init = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(20_000) };
      const response = await fetch(`${state.apiUrl}/api/v1${path}`, init);
      assert.ok(response.ok, `${method} ${path}: ${response.status} ${response.ok || (await response.text())}`);
      return response.json();
    }

    await call("PATCH", "/me", { digestSeconds: 0 });
    await call("POST", "/channels", { type: "webhook", url: sink.url });
    const { id: listingId } = await call("POST", "/listings", { url: shop.set(slug) });
    const listingPath = `/listings/${encodeURIComponent(listingId)}`;

    async function agreesWithModel() {
      const [watches, alerts, history] = await Promise.all([
        call("GET", "/watches"),
        call("GET", "/alerts"),
        call("GET", `${listingPath}/history?range=all`),
      ]);
      assert.deepEqual(
        history.points.map(({ priceMinor, gap }) => gap ?? priceMinor),
        model.market(listingId).history,
      );
      assert.deepEqual(
        watches.items.map(({ id }) => id),
        [...model.watches.keys()],
      );
      for (const { id, state: judged, paused } of watches.items) {
        const expected = model.watches.get(id);
        const own = alerts.items.filter(({ watchId }) => watchId === id).reverse();
        assert.deepEqual(
          own.map(({ priceMinor, status }) => ({ priceMinor, status })),
          expected.alerts,
        );
        assert.equal(paused ? "paused" : judged, expected.active ? expected.state : "paused");
        const record = await context.storage.tables.watchRecords.get({ userId: user.id, watchId: id });
        assert.equal(record.active, expected.active);
      }
      return alerts.items;
    }

    async function show(next) {
      shown = next;
      shop.set(
        slug,
        next === "out_of_stock" ? { inStock: false } : { inStock: true, price: minorToDecimal(next, "USD") },
      );
      model.observe(listingId, next);
      await eventually(async () => {
        await call("POST", `${listingPath}/check`, {});
        await sleep(150);
        const offer = (await call("GET", listingPath)).offers.new;
        assert.equal(offer.availability === "out_of_stock" ? offer.availability : offer.priceMinor, shown);
      }, 500);
    }

    async function create() {
      const terms = { listingId, kind: "under", targetMinor: pick(TARGETS) };
      // A request whose answer was lost may still have been committed.
      const made = async () => (await call("GET", "/watches")).items[model.watches.size];
      const { id } = await eventually(async () => (await made()) ?? (await call("POST", "/watches", terms)), 1000);
      model.create(id, terms);
    }

    async function edit() {
      const [id, watch] = pick([...model.watches]);
      const change = !watch.active || random() < 0.3 ? { paused: watch.active } : { targetMinor: pick(TARGETS) };
      await eventually(() => call("PATCH", `/watches/${id}`, change));
      if (change.targetMinor) model.retarget(id, change.targetMinor);
      else model.setActive(id, !change.paused);
    }

    async function run() {
      await show(shown);
      while (!state.stopping) {
        if (random() < 0.6) await show(pick(PRICES.filter((price) => price !== shown)));
        else await (model.watches.size < WATCHES_EACH ? create() : edit());
        model.notify();
        await eventually(agreesWithModel);
        state.steps += 1;
        shopper.steps += 1;
      }
    }

    const shopper = { steps: 0, agreesWithModel, readListing: () => call("GET", listingPath) };
    shoppers.push(Object.assign(shopper, { failed: run().catch((error) => error) }));
  }

  async function until(isReached) {
    const reached = eventually(() => assert.ok(isReached(), "The shoppers' changes are not getting through."));
    const error = await Promise.race([reached, ...shoppers.map(({ failed }) => failed)]);
    if (error) throw error;
  }

  return {
    state,
    addShopper,
    allowHosts: `${shop.host},${sink.host}`,
    /** Resolves when the shoppers have got this many more changes through. */
    progress(steps) {
      const wanted = state.steps + steps;
      return until(() => state.steps >= wanted);
    },
    /** Resolves when each has begun and finished a change, which takes every partition and shard in use. */
    everyShopperMoves() {
      const before = shoppers.map(({ steps }) => steps);
      return until(() => shoppers.every(({ steps }, index) => steps >= before[index] + 2));
    },
    readListing: () => shoppers[0].readListing(),
    /** Ends the load, and compares all once more. Gives the number of alerts, and of deliveries that were repeats. */
    async finish() {
      state.stopping = true;
      for (const error of await Promise.all(shoppers.map(({ failed }) => failed))) if (error) throw error;
      const alerts = (await Promise.all(shoppers.map(({ agreesWithModel }) => eventually(agreesWithModel)))).flat();
      assert.deepEqual(new Set(sink.alerts().map(({ id }) => id)), new Set(alerts.map(({ id }) => id)));
      for (const { headers, body } of sink.accepted) assert.equal(headers["webhook-id"], JSON.parse(body).alerts[0].id);
      return { alerts: alerts.length, repeats: this.repeats() };
    },
    repeats: () => sink.alerts().length - new Set(sink.alerts().map(({ id }) => id)).size,
    async close() {
      state.stopping = true;
      await Promise.all([shop.close(), sink.close()]);
    },
  };
}
