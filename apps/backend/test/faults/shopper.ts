// One user with watches of every kind on one product, over HTTP, and the reference model's view of the same.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { minorToDecimal } from "@lowtide/shared";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { createUser } from "../../src/accounts/users.ts";
import { ReferenceModel } from "../pipeline/support/reference-model.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { eventually } from "./eventually.ts";

const PRICES = [7000, 8000, 8900, 9000, 9100, 9500, 10000, 12000, "out_of_stock"];
const TARGETS = [8000, 9000, 9000, 10000];
const MOST_WATCHES = 4;

export async function newShopper({ context, shop, sink, state, pollMs }, seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const user = await createUser(context, { email: `shopper${seed}@example.org` });
  const { token } = await issueCredential(context, { userId: user.id, kind: "api", name: "Load" });
  const model = new ReferenceModel();
  const slug = `product-${seed}`;
  const living = () => [...model.watches].filter(([, { deleted }]) => !deleted);
  let shown = 10000;

  async function call(method, path, body?) {
    const headers = { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) };
    const init = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`${state.apiUrl}/api/v1${path}`, init);
    if (response.status === 500) state.ownFaults.push(`${method} ${path}`);
    assert.ok(response.ok, `${method} ${path}: ${response.status} ${response.ok || (await response.text())}`);
    return response.json();
  }

  /** A request whose answer was lost may still have been committed, so it looks before each try. */
  const postOnce = (path, body, isNew) =>
    eventually(async () => (await call("GET", path)).items.find(isNew) ?? (await call("POST", path, body)), 1000);

  await eventually(() => call("PATCH", "/me", { digestSeconds: 0 }), pollMs);
  await postOnce("/channels", { type: "webhook", url: sink.url }, ({ type }) => type === "webhook");
  const { id: listingId } = await eventually(() => call("POST", "/listings", { url: shop.set(slug) }), pollMs);
  const listingPath = `/listings/${encodeURIComponent(listingId)}`;

  async function compare() {
    const [watches, alerts, history] = await Promise.all([
      call("GET", "/watches"),
      call("GET", "/alerts"),
      call("GET", `${listingPath}/history?range=all`),
    ]);
    const found = { history: history.points.map(({ priceMinor, gap }) => gap ?? priceMinor), watches: {} };
    const expected = { history: model.market(listingId).history, watches: {} };
    for (const id of new Set([...model.watches.keys(), ...watches.items.map((watch) => watch.id)])) {
      const view = watches.items.find((watch) => watch.id === id);
      const record = await context.storage.tables.watchRecords.get({ userId: user.id, watchId: id });
      found.watches[id] = {
        state: view ? (view.paused ? "paused" : view.state) : "deleted",
        active: record?.active,
        told: record?.active ? record.again?.toldMinor : undefined,
        alerts: alerts.items
          .flatMap(({ watchId, priceMinor, status }) => (watchId === id ? { priceMinor, status } : []))
          .reverse(),
      };
      const watch = model.watches.get(id);
      expected.watches[id] = watch && {
        state: watch.deleted ? "deleted" : watch.active ? watch.state : "paused",
        active: watch.active,
        told: watch.active ? watch.told : undefined,
        alerts: watch.alerts,
      };
    }
    assert.deepEqual(found, expected);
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
      await sleep(1.5 * pollMs);
      const offer = (await call("GET", listingPath)).offers.new;
      assert.equal(offer.availability === "out_of_stock" ? offer.availability : offer.priceMinor, shown);
    }, 500);
    return "price";
  }

  async function create() {
    const kind = pick(["under", "under", "under", "percent", "lowest", "restock"]);
    const terms = {
      listingId,
      kind,
      targetMinor: kind === "under" ? pick(TARGETS) : undefined,
      percent: kind === "percent" ? pick([5, 10]) : undefined,
      againPercent: kind === "restock" ? undefined : pick([undefined, undefined, 5]),
    };
    const { id } = await postOnce("/watches", terms, (watch) => !model.watches.has(watch.id));
    model.create(id, terms);
    return `create ${kind}`;
  }

  async function edit() {
    const [id, watch] = pick(living());
    const path = `/watches/${id}`;
    const action = pick(watch.active ? [watch.kind === "under" ? "retarget" : "pause", "pause", "delete"] : ["resume"]);
    if (action === "retarget") {
      const targetMinor = pick(TARGETS);
      await eventually(() => call("PATCH", path, { targetMinor }), pollMs);
      model.retarget(id, targetMinor);
      return action;
    }
    if (action === "delete") {
      await eventually(() => call("POST", "/watches/bulk", { ids: [id], action }), pollMs);
      watch.deleted = true;
    } else await eventually(() => call("PATCH", path, { paused: action === "pause" }), pollMs);
    model.setActive(id, action === "resume");
    return action;
  }

  function act() {
    if (model.market(listingId).history.length === 0) return show(shown);
    if (random() < 0.6) return show(pick(PRICES.filter((price) => price !== shown)));
    return random() < living().length / MOST_WATCHES ? edit() : create();
  }

  const agreesWithModel = () => eventually(compare, pollMs);
  return {
    agreesWithModel,
    readListing: () => call("GET", listingPath),
    /** Makes one random change and sees it through to its alerts, since the model has no races. Gives its name. */
    async step() {
      const action = await act();
      model.notify();
      await agreesWithModel();
      return action;
    },
  };
}
