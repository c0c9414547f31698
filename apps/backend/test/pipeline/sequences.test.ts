// Each of these loses, repeats or loops an alert in an obvious implementation. The target is 90 unless stated.
import { MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { watchEvent } from "../../src/watches/commit-watch.ts";
import { deleteWatch, editWatch } from "../../src/watches/manage-watches.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

test("1: wobbling around the target gives one alert, and a real rise re-arms", async () => {
  const { watch, notified, told } = await oneShopper();
  await watch();
  await notified(100, 89, 91, 89, 91, 89);
  expect(told()).toEqual([89]);
  await notified(95, 89);
  expect(told()).toEqual([89, 89]);
});

test("2: a price that ends a gap fires, and a failed check changes nothing", async () => {
  const { watch, notified, told, inbox } = await oneShopper();
  await watch();
  await notified(100, "out_of_stock", 80, "down", 80);
  expect(told()).toEqual([80]);
  expect(await inbox()).toEqual(["80 sent"]);
});

test.each(["drop", "watch"])("3: a watch made while a drop is in the log alerts once, the %s first", async (first) => {
  const { watch, notified, logged, settle, inbox } = await oneShopper();
  await notified(100);
  if (first === "drop") await logged(80);
  await watch();
  if (first === "watch") await logged(80);
  await settle();
  expect(await inbox()).toEqual(["80 sent"]);
});

test("4: withdrawn while out of stock, then back at the same price: one message and no loop", async () => {
  const { watch, matched, notified, told, inbox } = await oneShopper();
  await watch();
  await matched(100, 80);
  await notified("out_of_stock");
  expect(await inbox()).toEqual(["80 withdrawn"]);
  await notified(80, 80);
  expect(told()).toEqual([80]);
  expect(await inbox()).toEqual(["80 withdrawn", "80 sent"]);
});

test.each([true, false])("5: queued, paused and resumed gives one message (notifier between: %s)", async (between) => {
  const { watch, matched, edit, settle, told } = await oneShopper();
  const made = await watch();
  await matched(100, 80);
  await edit(made, { paused: true });
  if (between) await settle();
  await edit(made, { paused: false });
  await settle();
  expect(told()).toEqual([80]);
});

test.each([
  ["deleted", deleteWatch],
  ["edited to under the price", (context, made) => editWatch(context, made, { targetMinor: 7990 })],
])("5: queued, then %s, gives no message", async (_name, change) => {
  const { context, world, watch, matched, settle, told, inbox } = await oneShopper();
  const made = await watch();
  await matched(100, 80);
  await change(context, made);
  await world.run(["notifier"]);
  await settle();
  expect(told()).toEqual([]);
  expect(await inbox()).toEqual(["80 withdrawn"]);
});

test("6: 80, 100, 90 while the first alert is queued gives one message, though the matcher lags", async () => {
  const { world, watch, matched, logged, settle, told, inbox } = await oneShopper();
  await watch();
  await matched(80);
  await logged(100, 90);
  await world.run(["notifier"]);
  await settle();
  expect(told()).toEqual([90]);
  expect(await inbox()).toEqual(["80 withdrawn", "90 sent"]);
});

test("7: a target lowered during a gap alerts when the price is back at it", async () => {
  const { watch, notified, edit, told } = await oneShopper();
  const made = await watch();
  await notified(85, "no_offer");
  await edit(made, { targetMinor: 8000 });
  await notified(80);
  expect(told()).toEqual([85, 80]);
});

test("8: the notifier dies after logging a withdrawal, and the price returns", async () => {
  const { world, watch, matched, notified, stopAt, told, inbox } = await oneShopper();
  await watch();
  await matched(80, "out_of_stock");
  stopAt("notifier", "alertOutbox.add");
  await world.step("notifier");
  expect(world.stopped).toHaveLength(1);
  await notified(80);
  expect(told()).toEqual([80]);
  expect(await inbox()).toEqual(["80 withdrawn", "80 sent"]);
});

test("8: a repeated withdrawal re-arms only its own epoch", async () => {
  const { context, watch, matched, notified, settle, told } = await oneShopper();
  const made = await watch();
  await matched(80);
  await notified("out_of_stock", 80);
  const about = { listingId: KETTLE, series: "new", userId: "shopper", watchId: made.id };
  await context.storage.log.append([{ type: "withdrawn", ...about, epoch: 0 }]);
  await settle();
  expect(told()).toEqual([80]);
});

test("8: a withdrawal that is lost from the log is published again", async () => {
  const { context, world, watch, matched, notified, told } = await oneShopper();
  await watch();
  await matched(80, 91);
  await world.run(["notifier"]);
  expect(await loseLog(context)).toEqual(["withdrawn"]);
  await notified(90);
  expect(told()).toEqual([90]);
});

test("9: a repeated watch event does not re-arm a watch inside the band", async () => {
  const { context, watch, edit, notified, told } = await oneShopper();
  const made = await watch();
  await notified(89, 91);
  await context.storage.log.append([watchEvent(made)]);
  await edit(made, { targetMinor: 9000, tags: ["kitchen"] });
  await notified(90);
  expect(told()).toEqual([89]);
});

test("10: clearing one edit's outbox entry leaves the next edit's", async () => {
  const { context, clock, world, watch, edit, notified, record, told } = await oneShopper();
  const made = await watch();
  await notified(100);
  await edit(made, { targetMinor: 8000 });
  await world.run(["matcher"]);
  clock.time += 2000;
  await edit(made, { targetMinor: 7000 });
  expect(await loseLog(context)).toEqual(["watch"]);
  clock.time += 1500;
  await world.run(["relay", "matcher"]);
  expect((await record(made)).targetMinor).toBe(8000);
  await world.pass(MINUTE, ["relay", "matcher"]);
  await notified(75, 70);
  expect(told()).toEqual([70]);
});

test.each(["watchRecords.put", "watchIndex.delete", "log.trim"])(
  "11: pause, a crash at %s, resume and a replay leave the watch in the index",
  async (write) => {
    const { world, watch, edit, notified, stopAt, told } = await oneShopper();
    const made = await watch();
    await notified(100);
    await edit(made, { paused: true });
    stopAt("matcher", write);
    await world.step("matcher");
    await edit(made, { paused: false });
    await world.run(["matcher"]);
    await world.wake(world.stopped[0]);
    await notified(80);
    expect(told()).toEqual([80]);
  },
);

test("12: a crash between re-arming the rows and saving the series loses no later drop", async () => {
  const { world, watch, notified, matched, stopAt, told } = await oneShopper();
  await watch();
  await notified(80);
  stopAt("matcher", "seriesStates.swap", 2);
  await matched(100);
  expect(world.stopped).toHaveLength(1);
  await notified(85);
  expect(told()).toEqual([80, 85]);
});

test.each(["seriesStates.swap", "alerts.put", "alertOutbox.add", "watchIndex.put"])(
  "13: a former owner, paused at %s, wakes after a re-arm and changes nothing",
  async (write) => {
    const { world, watch, notified, settle, stopAt, record, told, inbox } = await oneShopper();
    const made = await watch();
    await notified(100);
    stopAt("matcher", write);
    await notified(80, 100);
    await world.wake(world.stopped[0]);
    await settle();
    expect(await inbox()).toEqual(["80 sent"]);
    expect(await record(made)).toMatchObject({ state: "ARMED", epoch: 1 });
    await notified(85);
    expect(told()).toEqual([80, 85]);
  },
);

test.each([
  { later: [120], told: [] },
  { later: [120, 80, 130], told: [80] },
])(
  "13: a former owner, paused at a price that crosses nothing, wakes after $later and changes nothing",
  async (run) => {
    const { world, context, watch, notified, stopAt, told } = await oneShopper();
    await watch();
    await notified(100);
    stopAt("matcher", "seriesStates.amend");
    await notified(110, ...run.later);
    await world.wake(world.stopped[0]);
    const state = await context.storage.tables.seriesStates.get({ listingId: KETTLE, series: "new" });
    expect(state.priceMinor).toBe(run.later.at(-1) * 100);
    await notified(85);
    expect(told()).toEqual([...run.told, 85]);
  },
);

test("15: a withdrawn alert does not move a `lowest` watch's target", async () => {
  const { watch, matched, notified, told, inbox } = await oneShopper();
  await notified(90);
  await watch({ kind: "lowest" });
  await matched(85);
  await notified(91, 80, 80.5, 80, 79);
  expect(told()).toEqual([80, 79]);
  expect(await inbox()).toEqual(["85 withdrawn", "80 sent", "79 sent"]);
});

/** Empties the log as a wipe would, and gives the types of the events that were lost. */
async function loseLog({ storage: { log } }) {
  const lost = [];
  for (let partition = 0; partition < log.partitionCount; partition += 1) {
    for (const { event, position } of await log.read(partition, 0, 100)) {
      lost.push(event.type);
      await log.trim(partition, position);
    }
  }
  return lost;
}
