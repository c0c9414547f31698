import { SECOND } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { listDeadLetters, retryDeadLetter } from "../../src/runtime/dead-letters.ts";
import { shardOf } from "../../src/storage/shard.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

/** Gives the matcher more tries than an entry gets. */
async function keepTrying(world) {
  for (let tries = 0; tries < 7; tries += 1) {
    await world.run(["matcher"]);
    world.clock.time += SECOND;
  }
}

const priceOf = async ({ storage }, listingId) =>
  (await storage.tables.seriesStates.get({ listingId, series: "new" })).priceMinor;

test("a former owner cannot apply a price that has become a dead letter, and its retry only mends history", async () => {
  const { context, world, watch, notified, matched, settle, stopAt, inbox, told } = await oneShopper();
  await watch();
  await notified(100);
  stopAt("matcher", "seriesStates.swap");
  const failing = vi.spyOn(context.storage.tables.history, "put");
  await world.show(KETTLE, 8000);
  await world.step("matcher");
  failing.mockRejectedValue(new Error("A fault in the matcher's code."));
  await keepTrying(world);
  failing.mockRestore();
  await matched(110);
  await world.wake(world.stopped[0]);
  expect(await priceOf(context, KETTLE)).toBe(11_000);

  const [letter] = await listDeadLetters(context);
  await retryDeadLetter(context, letter.id);
  await settle();
  expect(await world.history(KETTLE)).toEqual([10_000, 8000, 11_000]);
  expect(await inbox()).toEqual([]);
  await notified(85);
  expect(told()).toEqual([85]);
});

test.each([
  { kind: "damage", error: new StorageUnavailableError("The database is damaged."), letters: 0 },
  { kind: "another fault", error: new SyntaxError("Not JSON."), letters: 1 },
])("a series whose state cannot be read for $kind holds up no other", async ({ error, letters }) => {
  const { context, world, matched } = await oneShopper();
  const { log, tables } = context.storage;
  const others = Array.from({ length: 99 }, (_, index) => `shop.example:${index}`);
  const other = others.find((id) => shardOf(id, log.partitionCount) === shardOf(KETTLE, log.partitionCount));
  await world.addListing(other);
  await world.show(other, 5000);
  await matched(100);
  const { getMany } = tables.seriesStates;
  await world.show(KETTLE, 9900);
  await world.show(other, 4900);
  vi.spyOn(tables.seriesStates, "getMany").mockImplementation((keys) =>
    keys.some(({ listingId }) => listingId === KETTLE) ? Promise.reject(error) : getMany(keys),
  );
  await keepTrying(world);
  expect(await priceOf(context, other)).toBe(4900);
  expect(await listDeadLetters(context)).toHaveLength(letters);
});
