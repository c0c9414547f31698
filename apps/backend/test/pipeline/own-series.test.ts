import { DAY } from "@lowtide/shared";
import { expect, test } from "vitest";
import { getWatch } from "../../src/watches/manage-watches.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";
import { answerFor } from "./support/world.ts";

function usedAt(euros, others = {}) {
  const answer = answerFor(KETTLE, euros * 100);
  return { ...answer, reading: { ...answer.reading, offers: { used: answer.reading.offers.new, ...others } } };
}

test.each([
  ["at once", false],
  ["long after", true],
])("a watch on a used item follows the used price when the first reading comes %s", async (_name, isLate) => {
  const { context, world, watch, notified, settle, told } = await oneShopper();
  const made = await watch();
  const named = await watch({ kind: "under", targetMinor: 9000, series: "new" });
  if (isLate) await settle();
  await notified(usedAt(100), usedAt(80));
  expect(told()).toEqual([80]);
  expect([(await getWatch(context, made)).series, (await getWatch(context, named)).series]).toEqual(["used", "new"]);
  expect((await world.latest(KETTLE)).demand).toMatchObject({ new: { watches: 1 }, used: { watches: 1, armed: 0 } });
  expect((await watch()).series).toBe("used");
});

test("a watch that was paused during the first reading moves too, and alerts when it is resumed", async () => {
  const { watch, edit, notified, settle, told } = await oneShopper();
  const made = await watch();
  await edit(made, { paused: true });
  await settle();
  await notified(usedAt(80));
  expect(told()).toEqual([]);
  await edit(made, { paused: false });
  await settle();
  expect(told()).toEqual([80]);
});

test("a product with only used offers for now is no used item, also once its price is stale", async () => {
  const { clock, watch, notified, told } = await oneShopper();
  await watch();
  const none = { price: null, availability: "unknown", otherEvidence: [], noOfferReason: "Only used offers." };
  await notified(usedAt(80, { new: none }));
  clock.time += 10 * DAY;
  await notified("down");
  await watch();
  await notified(usedAt(80, { new: none }));
  expect(told()).toEqual([]);
});
