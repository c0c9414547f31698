// A send that hangs holds up no retry that was in its outbox entry.
import { MINUTE } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { shardOf } from "../../src/storage/shard.ts";
import { createWatch } from "../../src/watches/manage-watches.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";

/** The first send hangs, the second is put off, and any later one is accepted. */
async function withFirstSendHanging({ world, clock, matched }) {
  const hanging = Promise.withResolvers<void>();
  const tried = [];
  world.provider = async ({ userId, id }) => {
    const turn = tried.push(`${userId} ${id}`);
    if (turn === 1) await hanging.promise;
    return turn === 2 ? { outcome: "retry", detail: "Busy.", afterMs: 5 * MINUTE } : { outcome: "accepted" };
  };
  await matched(80);
  const { workers } = world.start("notifier");
  const stepped = async () => {
    await Promise.all(workers.map((worker) => worker.step()));
    return tried;
  };
  const deliveries = async () =>
    (await Promise.all(world.userIds.map((id) => world.alerts(id))))
      .flat()
      .flatMap((alert) => Object.values(alert.deliveries ?? {}));
  await expect.poll(() => stepped().then(deliveries)).toContainEqual(expect.objectContaining({ detail: "Busy." }));
  return {
    tried,
    stepped,
    retryIsDue: () => {
      clock.time += 6 * MINUTE;
    },
    async answer() {
      hanging.resolve();
      await Promise.all(workers.map((worker) => worker.settled()));
      await world.pass(MINUTE, ["matcher", "notifier"]);
      return (await deliveries()).map(({ status }) => status);
    },
  };
}

test.each([
  ["another user's", { channels: 1 }, (shopper) => addNeighbour(shopper)],
  ["another channel's", { channels: 2 }, () => undefined],
  ["another message's", { channels: 1 }, (shopper) => shopper.watch()],
])("a retry does not wait for %s send", async (_whose, user, prepare) => {
  const shopper = await oneShopper(user);
  await shopper.watch();
  await prepare(shopper);
  const { tried, stepped, retryIsDue, answer } = await withFirstSendHanging(shopper);
  retryIsDue();
  await expect.poll(stepped).toHaveLength(3);
  expect(await answer()).toEqual(["accepted", "accepted"]);
  expect(tried.slice(2)).toEqual([tried[1]]);
});

test.each([
  ["its watch is paused", ({ edit }, made) => edit(made, { paused: true })],
  ["the price has risen", ({ matched }) => matched(100)],
  [
    "its channel is removed",
    ({ context }) => context.storage.tables.channels.remove({ userId: "shopper", id: "channel2", revision: 1 }),
  ],
])("a retry beside a hanging send does not go once %s", async (_when, happen) => {
  const shopper = await oneShopper({ channels: 2 });
  const made = await shopper.watch();
  const { tried, retryIsDue, answer } = await withFirstSendHanging(shopper);
  await happen(shopper, made);
  const { watches } = shopper.context.storage.tables;
  const judged = vi.spyOn(watches, "getMany");
  retryIsDue();
  await expect.poll(() => judged).toHaveBeenCalled();
  expect(await answer()).toEqual(["accepted", "failed"]);
  expect(tried).toHaveLength(2);
});

/** A user of the same shard, so that one outbox entry holds both users' alerts. */
async function addNeighbour({ world, context }) {
  const shard = (id) => shardOf(id, context.storage.shardCount);
  let id = "neighbour";
  while (shard(id) !== shard("shopper")) id += "s";
  await world.addUser(id);
  await createWatch(context, id, { listingId: KETTLE, kind: "under", targetMinor: 9000 });
}
