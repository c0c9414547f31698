import { DAY } from "@lowtide/shared";
import { expect, test } from "vitest";
import { detect } from "../../src/detect/detect.ts";
import { settlePending } from "../../src/detect/settle-pending.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";
import { answerFor } from "./support/world.ts";

const alone = (price, method = "json-ld") => ({ price, method, otherEvidence: [] });
const beside = (price, other) => ({ price, otherEvidence: [{ method: "visible-price", price: other }] });

test("the same reading again moves only the time of the last check", async () => {
  const { world, clock, notified } = await oneShopper();
  await notified(100, 100);
  await world.show(KETTLE, 10000);
  expect(await world.history(KETTLE)).toEqual([10000]);
  expect((await world.latest(KETTLE)).checkedAt).toBe(clock.time);
});

test("a check that a newer one has overtaken is ignored", async () => {
  const { world, notified } = await oneShopper();
  await notified(100);
  const record = await world.latest(KETTLE);
  expect(detect(record, { result: answerFor(KETTLE, 8000), fetchedAt: record.fetchedAt - 1 })).toBeUndefined();
});

test.each([
  ["zero", [100], "0.00"],
  ["over 50 % under the 90-day low", [100], "49.99"],
  ["over 70 % down, though near an earlier low", [40, 100], "29.99"],
  ["three times up", [100], "300.00"],
])("a price that is %s, with no second method, is neither charted nor matched", async (_name, earlier, price) => {
  const { world, watch, notified, inbox } = await oneShopper();
  await notified(...earlier);
  await watch({ kind: "under", targetMinor: 5000 });
  await notified(alone(price));
  expect(await world.history(KETTLE)).toEqual(earlier.map((euros) => euros * 100));
  expect((await world.latest(KETTLE)).series.new.pending).toMatchObject({ unconfirmed: true });
  expect(await inbox()).toEqual([]);
});

test.each([
  [[100], "50.00"],
  [[60, 100], "30.00"],
  [[100], "299.99"],
])("after %j, %s is just short of suspect", async (earlier, price) => {
  const { world, notified } = await oneShopper();
  await notified(...earlier, alone(price));
  expect((await world.history(KETTLE)).at(-1)).toBe(Math.round(price * 100));
});

test("a suspect price that a second method bears out on a fresh fetch is published and alerts", async () => {
  const { world, watch, notified, told } = await oneShopper();
  await watch();
  await notified(100, 20);
  expect(await world.history(KETTLE)).toEqual([10000, 2000]);
  expect(told()).toEqual([20]);
});

test("a suspect price that a second method contradicts is discarded", async () => {
  const { world, watch, notified, inbox } = await oneShopper();
  await watch();
  await notified(100, beside("1.00", "100.00"));
  expect(await world.history(KETTLE)).toEqual([10000]);
  expect((await world.latest(KETTLE)).series.new.pending).toBeUndefined();
  expect(await inbox()).toEqual([]);
});

test("a false rise does not re-arm a watch", async () => {
  const { watch, notified, told } = await oneShopper();
  await watch();
  await notified(80, beside("800.00", "80.00"), 80);
  expect(told()).toEqual([80]);
});

test("a first price from the visible page alone waits for a person, who can confirm it", async () => {
  const { context, world, watch, notified, settle, told } = await oneShopper({}, { currency: null });
  await watch();
  await notified(alone("80.00", "visible-price"));
  expect(await world.history(KETTLE)).toEqual([]);
  const verdict = { listingId: KETTLE, series: "new", confirm: true };
  await expect(settlePending(context, { ...verdict, priceMinor: 7000 })).rejects.toThrow("no longer waiting");
  await settlePending(context, { ...verdict, priceMinor: 8000 });
  await settle();
  expect(told()).toEqual([80]);
});

test("a rejected price is not put to anyone again, and the old price still goes stale", async () => {
  const { context, clock, world, notified } = await oneShopper();
  await notified(100, alone("1.00"));
  await settlePending(context, { listingId: KETTLE, series: "new", priceMinor: 100, confirm: false });
  for (let day = 0; day < 4; day += 1) {
    clock.time += DAY;
    await notified(alone("1.00"));
  }
  expect((await world.latest(KETTLE)).series.new.pending).toBeUndefined();
  expect(await world.history(KETTLE)).toEqual([10000, "unchecked"]);
});

test.each([
  ["another currency", { price: "80.00", currency: "USD" }],
  ["another product", answerFor("shop.example:toaster", 8000)],
])("a reading of %s is a failed check", async (_name, shown) => {
  const { world, watch, notified, inbox } = await oneShopper();
  await watch();
  await notified(100, shown, shown);
  expect((await world.latest(KETTLE)).failure.reason).toBe("mismatch");
  expect(await world.history(KETTLE)).toEqual([10000]);
  expect(await inbox()).toEqual([]);
});

test("time with no check is a gap from the moment of going stale, and the same price closes it", async () => {
  const { context, clock, world, notified } = await oneShopper();
  await notified(100);
  const { staleAt } = await world.latest(KETTLE);
  clock.time += 10 * DAY;
  expect(await world.history(KETTLE)).toEqual([10000, "unchecked"]);
  await notified(100);
  expect(await world.history(KETTLE)).toEqual([10000, "unchecked", 10000]);
  const key = { listingId: KETTLE, series: "new", year: new Date(staleAt).getUTCFullYear(), at: staleAt };
  expect(await context.storage.tables.history.get(key)).toMatchObject({ gap: "unchecked" });
});
