// Random prices, gaps and edits go through the real stages, which are stopped between writes and woken late.
import assert from "node:assert/strict";
import { DAY, MINUTE } from "@lowtide/shared";
import { createWatch, deleteWatch, editWatch, listWatches } from "../../../src/watches/manage-watches.ts";
import { seededRandom } from "../../support/seeded-random.ts";
import { ReferenceModel } from "./reference-model.ts";
import { answerFor, STAGES, World } from "./world.ts";

/** The series that is watched, by listing. */
const SERIES = { "shop.example:kettle": "new", "shop.example:toaster": "member" };
const LISTINGS = Object.keys(SERIES);
const USERS = { prompt: { channels: 2 }, digested: { channels: 3, digestSeconds: 60 }, inboxOnly: { channels: 0 } };
// They sit at, beside and just past the targets' 2 % bands. The last two are suspect, and need confirming.
const PRICES = [7000, 7900, 8000, 8100, 8500, 8900, 9000, 9100, 9180, 9181, 9500, 10000, 12000, 2000, 40000];
const TARGETS = [8000, 8500, 8900, 9000, 9000, 10000];

/** Throws when the stages and the model disagree. Gives counts, so that a caller can see that much happened. */
export async function simulate(context, clock, { seed, actions }) {
  const random = seededRandom(seed);
  const chaos = seededRandom(`chaos ${seed}`);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const world = new World(context, clock);
  const model = new ReferenceModel();
  const owners = new Map();
  const faults = [];
  const shownAt = new Map(LISTINGS.map((id) => [id, "down"]));
  let stopsLeft = 0;
  let stops = 0;

  for (const [id, settings] of Object.entries(USERS)) await world.addUser(id, settings);
  for (const id of LISTINGS) await world.addListing(id);
  world.random = chaos;
  world.stopsAt = () => {
    const stopsHere = stopsLeft > 0 && chaos() < 0.12;
    if (stopsHere) [stopsLeft, stops] = [stopsLeft - 1, stops + 1];
    return stopsHere;
  };
  world.provider = async (channel, message) => {
    if (chaos() < 0.15) return { outcome: "retry", detail: "Busy." };
    const taken = world.accepted.find((sent) => sent.id === message.id && sent.channelId === channel.id);
    for (const { id, listingId, priceMinor } of message.alerts ?? []) {
      if (priceMinor !== model.market(listingId).price)
        faults.push(`Alert ${id} told a price that was not the shop's.`);
      if (taken && !taken.alerts.some((one) => one.id === id)) faults.push(`Alert ${id} came under a used id.`);
      const earlier = world.accepted.filter(
        (sent) => sent.channelId === channel.id && sent.alerts?.some((one) => one.id === id),
      );
      if (earlier.some((sent) => sent.id !== message.id)) faults.push(`Alert ${id} was repeated under another id.`);
      if (earlier.some((sent) => sent.process.life.hasLease)) faults.push(`Alert ${id} was repeated with no crash.`);
    }
    return { outcome: "accepted" };
  };

  async function show(listingId, shown) {
    shownAt.set(listingId, shown);
    await world.show(listingId, answerFor(listingId, shown, SERIES[listingId]));
    if (shown !== "down") model.observe(listingId, shown);
  }

  /** The API's process can die too. The model follows whatever turns out to have been committed. */
  async function changeWatch(userId, change) {
    const api = world.newProcess("api");
    await api.until(change(api.context));
    if (api.life.state === "stopped") await world.pass(10 * MINUTE, ["matcher", "relay"]);
    const stored = new Map((await listWatches(context, userId)).map((watch) => [watch.id, watch]));
    for (const [id, watch] of stored) {
      if (!owners.has(id)) model.create(id, watch);
      owners.set(id, userId);
      if (watch.kind === "under") model.retarget(id, watch.targetMinor);
      model.setActive(id, !watch.paused);
    }
    for (const [id, owner] of owners) if (owner === userId && !stored.has(id)) model.setActive(id, false);
  }

  async function create() {
    const userId = pick(Object.keys(USERS));
    const under = { kind: "under", targetMinor: pick(TARGETS) };
    const terms = pick([
      under,
      under,
      under,
      { kind: "percent", percent: pick([5, 10]) },
      { kind: "lowest" },
      { kind: "restock" },
    ]);
    const listingId = pick(LISTINGS);
    const input = { listingId, series: SERIES[listingId], ...terms, againPercent: pick([undefined, undefined, 5]) };
    await changeWatch(userId, (api) => createWatch(api, userId, input));
  }

  async function edit() {
    const userId = pick(Object.keys(USERS));
    const watch = pick(await listWatches(context, userId));
    if (!watch) return create();
    const retarget = watch.kind === "under" ? { targetMinor: pick(TARGETS) } : { favourite: true };
    // Only an outage takes the clock that far.
    const date = clock.time + 3 * DAY;
    const stop = pick([{ paused: true }, { snoozedUntil: date }, { endsAt: date }, { bought: true }]);
    const resume = pick([{ paused: false }, { paused: false }, { snoozedUntil: null }, { bought: false }]);
    const change = pick([retarget, retarget, retarget, stop, stop, resume, resume, "delete"]);
    return changeWatch(userId, (api) =>
      change === "delete" ? deleteWatch(api, watch) : editWatch(api, watch, change),
    );
  }

  async function failOnce() {
    const listingId = pick(LISTINGS);
    const answer = world.shop.get(listingId);
    await world.show(listingId, "down");
    world.shop.set(listingId, answer);
  }

  async function outage() {
    const watches = await allWatches();
    for (const listingId of LISTINGS) world.shop.set(listingId, "down");
    clock.time += 4 * DAY;
    for (const listingId of LISTINGS) {
      await show(listingId, "down");
      model.observe(listingId, "unchecked");
    }
    await world.pass(10 * MINUTE, ["matcher", "relay"]);
    for (const watch of watches) model.passDates(watch.id, watch);
    for (const { id, paused } of await allWatches()) assert.equal(!paused, model.watches.get(id).active);
  }

  async function allWatches() {
    return (await Promise.all(Object.keys(USERS).map((userId) => listWatches(context, userId)))).flat();
  }

  async function notify() {
    // A price left unchecked for hours would go stale, which the model does not follow.
    for (const listingId of LISTINGS) await show(listingId, shownAt.get(listingId));
    await world.pass(6 * MINUTE);
    stopsLeft = 0;
    await world.pass(6 * MINUTE);
    model.notify();
  }

  const wake = () =>
    world.stopped.length > 0 ? world.wake(world.stopped.splice(chaos() * world.stopped.length, 1)[0]) : undefined;
  const price = () => show(pick(LISTINGS), pick(PRICES));
  const gap = () => show(pick(LISTINGS), pick(["out_of_stock", "out_of_stock", "no_offer"]));
  const match = () => world.step("matcher");
  const weights = [
    [price, 24],
    [gap, 6],
    [create, 7],
    [edit, 9],
    [match, 12],
    [wake, 6],
    [notify, 6],
    [failOnce, 1],
    [outage, 1],
  ];
  const choices = weights.flatMap(([action, weight]) => Array(weight).fill(action));
  for (let count = 0; count < actions; count += 1) {
    stopsLeft = 3;
    await pick(choices)();
  }
  stopsLeft = 0;
  await world.run(STAGES.slice(0, 2));
  while (world.stopped.length > 0) await wake();
  for (const listingId of LISTINGS) await show(listingId, pick(PRICES));
  await notify();

  assert.deepEqual(faults, []);
  await compare(world, model, owners);
  const alerts = [...model.watches.values()].flatMap((watch) => watch.alerts);
  const count = (wanted) => alerts.filter(({ status }) => status === wanted).length;
  const digests = world.accepted.filter((message) => message.alerts?.length > 1).length;
  return { stops, sent: count("sent"), withdrawn: count("withdrawn"), digests };
}

async function compare(world, model, owners) {
  const { tables } = world.context.storage;
  for (const [watchId, userId] of owners) {
    const expected = model.watches.get(watchId);
    const alerts = (await world.alerts(userId)).filter((alert) => alert.watchId === watchId);
    assert.deepEqual(
      alerts.map(({ priceMinor, status }) => ({ priceMinor, status })),
      expected.alerts,
    );
    if (expected.active) assert.equal((await tables.watchRecords.get({ userId, watchId })).state, expected.state);
    for (const { id, status } of alerts) {
      const messages = world.accepted.filter((message) => message.alerts?.some((alert) => alert.id === id));
      assert.equal(
        new Set(messages.map(({ channelId }) => channelId)).size,
        status === "sent" ? USERS[userId].channels : 0,
      );
    }
  }
  for (const listingId of LISTINGS) {
    const key = { listingId, series: SERIES[listingId] };
    assert.deepEqual(await world.history(listingId, key.series), model.market(listingId).history);
    const rows = await tables.watchIndex.range({ ...key, sub: 0 }, { limit: 1000 });
    const armed = rows.filter(({ awaits }) => awaits === "fire");
    const nearest = armed.findLast(({ place }) => place >= 0)?.place ?? null;
    const state = await tables.seriesStates.get(key);
    assert.deepEqual([state.armed, state.highestArmed], [armed.length, nearest]);
    const active = [...model.watches.values()].filter((watch) => watch.active && watch.listingId === listingId);
    assert.equal((await world.latest(listingId)).demand[key.series]?.watches ?? 0, active.length);
  }
  assert.deepEqual((await tables.deadLetters.scan(null, 10)).rows, []);
}
