// A receiver drops a second message with an id that it has seen, so a channel must get a digest whole, and once.
import { MINUTE, SECOND } from "@lowtide/shared";
import { expect, test } from "vitest";
import { oneShopper } from "./support/one-watch.ts";

const TOASTER = "shop.example:toaster";
const busyFor = (afterMs) => ({ outcome: "retry", detail: "Busy.", afterMs });
const sizesOn = (world, channel) =>
  world.accepted.filter(({ channelId }) => channelId === channel).map(({ alerts }) => alerts.length);

/** A digest of one alert for each list of channels. Both channels put it off, and the first then hangs on the retry. */
async function digestWithHangingRetry(channelLists) {
  const { world, clock, watch, matched } = await oneShopper({ channels: 2, digestSeconds: 60 });
  for (const channelIds of channelLists) await watch({ kind: "under", targetMinor: 9000, channelIds });
  await matched(80);
  world.provider = async ({ id }) => busyFor(id === "channel1" ? SECOND : 5 * SECOND);
  await world.run(["notifier"]);

  const tried = [];
  const hanging = Promise.withResolvers<void>();
  world.provider = async ({ id }) => {
    tried.push(id);
    if (id === "channel1") await hanging.promise;
    return { outcome: "accepted" };
  };
  const stepped = async () => {
    await Promise.all(world.running.get("notifier").workers.map((worker) => worker.step()));
    return tried;
  };
  clock.time += 3 * SECOND;
  await expect.poll(stepped).toEqual(["channel1"]);
  clock.time += 5 * SECOND;
  return { world, tried, stepped, answer: hanging.resolve };
}

test("a digest's member that is being sent is not sent again with another member's retry", async () => {
  const { world, tried, stepped, answer } = await digestWithHangingRetry([["channel1"], ["channel2"]]);
  await expect.poll(stepped).toContain("channel2");
  answer();
  await world.pass(MINUTE, ["notifier"]);
  expect(tried).toEqual(["channel1", "channel2"]);
});

test("a digest goes whole to one channel while another hangs on one of its members", async () => {
  const { world, stepped, answer } = await digestWithHangingRetry([["channel1", "channel2"], ["channel2"]]);
  await expect.poll(stepped).toContain("channel2");
  answer();
  await world.pass(MINUTE, ["notifier"]);
  expect(sizesOn(world, "channel2")).toEqual([2]);
});

test("an alert that left one digest goes with the whole of its next, though its own retry is not due", async () => {
  const { world, clock, watch, logged, matched } = await oneShopper({ channels: 2, digestSeconds: 60 });
  await world.addListing(TOASTER);
  await watch();
  await watch();
  await watch({ listingId: TOASTER, kind: "under", targetMinor: 9000 });
  await matched(80);
  world.provider = async ({ id }) => busyFor(id === "channel1" ? 10 * SECOND : 10 * MINUTE);
  await world.run(["notifier"]);

  // The matcher is behind when the first retry is due, so both members leave their digest.
  await logged(79);
  clock.time += 10 * SECOND;
  await world.run(["notifier"]);
  expect((await world.alerts("shopper")).map(({ message }) => message)).toEqual([undefined, undefined]);

  world.provider = async () => ({ outcome: "accepted" });
  await world.show(TOASTER, 7000);
  await world.pass(20 * MINUTE, ["matcher", "notifier"]);
  expect([sizesOn(world, "channel1"), sizesOn(world, "channel2")]).toEqual([[3], [3]]);
});
