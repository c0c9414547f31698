import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { clockedStorage, count, unfinishedEntries } from "./samples.ts";

async function queueUnderTest() {
  const { storage, clock } = await clockedStorage();
  const queue = storage.queues.alertOutbox;
  const add = (item, delay = 0) => queue.add([{ shard: 0, dueAt: clock.time + delay, item }]);
  const due = (limit = 100, hand = []) =>
    queue.due({ shard: 0, now: clock.time, limit, inHand: new Set(hand.map(({ id }) => id)) });
  return { storage, clock, queue, add, due };
}

const items = (entries) => entries.map(({ item }) => item);

test("entries come oldest first, not before they are due, and until they are finished", async () => {
  const { storage, clock, queue, add, due } = await queueUnderTest();
  const wake = vi.fn();
  queue.listen(0, wake);
  await add("in six weeks", 42 * DAY);
  await add("now");
  await add("overdue", -HOUR);
  await add("soon", 1);
  expect(wake).toHaveBeenCalled();
  expect(await unfinishedEntries(storage.queues.waveOutbox)).toEqual([]);
  const waiting = (await Array.fromAsync(queue.unfinished(clock.time))).flat();
  expect(items(waiting).sort()).toEqual(["now", "overdue"]);
  const [first] = await due(1);
  expect(first).toMatchObject({ shard: 0, dueAt: clock.time - HOUR, item: "overdue" });
  expect(items(await due(9, [first]))).toEqual(["now"]);
  expect(items(await due())).toEqual(["overdue", "now"]);
  await queue.finish([first, first]);
  clock.time += 42 * DAY - 1;
  expect(items(await due())).toEqual(["now", "soon"]);
  await queue.finish(await due());
  expect(items(await unfinishedEntries(queue))).toEqual(["in six weeks"]);
  expect(await due()).toEqual([]);
  clock.time += 1;
  expect(items(await due())).toEqual(["in six weeks"]);
});

test("each shard has its own entries", async () => {
  const { storage, clock, queue } = await queueUnderTest();
  await queue.add(count(storage.shardCount, (shard) => ({ shard, dueAt: clock.time, item: shard })));
  for (let shard = 0; shard < storage.shardCount; shard++) {
    expect(await queue.due({ shard, now: clock.time, limit: 9, inHand: new Set() })).toMatchObject([
      { shard, item: shard },
    ]);
  }
});

test("a backlog drains in order around an entry that stays in hand", async () => {
  const { clock, queue, add, due } = await queueUnderTest();
  await add("slow");
  const hand = await due();
  await queue.add(count(2500, (item) => ({ shard: 0, dueAt: clock.time + Math.floor(item / 700) * MINUTE, item })));
  clock.time += 365 * DAY;
  const drained = [];
  for (let page = await due(200, hand); page.length > 0; page = await due(200, hand)) {
    drained.push(...items(page));
    await queue.finish(page);
  }
  expect(drained).toEqual(count(2500, Number));
  expect(items(await due())).toEqual(["slow"]);
});

test("any run of adds, reads, drops and clock changes agrees with a plain list", async () => {
  const { clock, queue, add, due } = await queueUnderTest();
  const spans = [0, 1, SECOND, 4 * SECOND, MINUTE, 3 * HOUR];
  const span = fc.constantFrom(...spans, ...spans, -SECOND, -5 * MINUTE);
  const step = fc.record({ action: fc.constantFrom("add", "add", "wait", "take", "finish", "drop"), span });
  let next = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
      const waiting = new Map();
      const hand = [];
      for (const { action, span } of steps) {
        if (action === "add") {
          waiting.set(++next, clock.time + span);
          await add(next, span);
        }
        if (action === "wait") clock.time += span;
        if (action === "drop") hand.shift();
        if (action === "finish" && hand.length > 0) {
          waiting.delete(hand.at(-1).item);
          await queue.finish([hand.pop()]);
        }
        if (action === "take") {
          const ready = [...waiting].flatMap(([item, at]) =>
            at <= clock.time && !items(hand).includes(item) ? item : [],
          );
          const taken = await due(3, hand);
          expect(ready).toEqual(expect.arrayContaining(items(taken)));
          expect(new Set(items(taken)).size).toBe(Math.min(3, ready.length));
          hand.push(...taken);
        }
      }
      const late = items((await Array.fromAsync(queue.unfinished(clock.time))).flat());
      expect(late.sort()).toEqual([...waiting].flatMap(([item, at]) => (at <= clock.time ? item : [])).sort());
      const left = await unfinishedEntries(queue);
      expect(items(left).sort()).toEqual([...waiting.keys()].sort());
      await queue.finish(left);
    }),
    { seed: 3, numRuns: 25, endOnFailure: true },
  );
});
