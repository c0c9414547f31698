import { HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { expect, onTestFinished, test } from "vitest";
import { readCqlAddress } from "../../src/storage/cql/cql-address.ts";
import { cqlQueue } from "../../src/storage/cql/cql-queue.ts";
import { createClient } from "../../src/storage/cql/driver.ts";
import { Session } from "../../src/storage/cql/session.ts";
import { clockedStorage, count } from "../storage/samples.ts";

/** Opens the same queue as different processes would. `before` is called ahead of each request. */
async function queues() {
  const { context, storage, clock } = await clockedStorage();
  const address = readCqlAddress(context.settings.cluster.cqlUrl);
  const client = createClient(address);
  onTestFinished(() => client.shutdown());
  const open = (before = async (_query) => {}, signals = storage.signals) => {
    const send =
      (method) =>
      async (query, ...rest) => {
        await before(String(query));
        return client[method](query, ...rest);
      };
    const session = new Session({ execute: send("execute"), batch: send("batch") }, address);
    const queue = cqlQueue(session, {
      name: "test",
      shardCount: 1,
      signals,
      now: () => clock.time,
      tablePrefix: "",
      noted: (_notes, write) => write(),
    });
    return {
      add: (item, dueAt = clock.time) => queue.add([{ shard: 0, dueAt, item }]),
      listen: () => onTestFinished(queue.listen(0, () => {})),
      async drain() {
        const entries = await queue.due({ shard: 0, now: clock.time, limit: 1000, inHand: new Set() });
        await queue.finish(entries);
        return entries.map(({ item }) => item);
      },
    };
  };
  const rowsIn = async (table) => (await client.execute(`SELECT * FROM ${address.keyspace}.${table}`)).rows.length;
  return { open, clock, rowsIn };
}

test("a writer that is paused at any of its requests is never passed", async () => {
  const { open, clock } = await queues();
  const reader = open();
  for (let pausedAt = 1; pausedAt <= 3; pausedAt++) {
    const read = [];
    let requests = 0;
    await reader.add("earlier");
    const writer = open(async () => {
      if (++requests !== pausedAt) return;
      for (let round = 0; round < 3; round++) {
        clock.time += HOUR;
        read.push(...(await reader.drain()));
      }
    });
    await writer.add("late");
    read.push(...(await open().drain()));
    expect([...new Set(read)]).toEqual(["earlier", "late"]);
  }
});

test("finished minutes are dropped, and an idle poll is one request however long the queue lay still", async () => {
  const { open, clock, rowsIn } = await queues();
  const requests = [];
  const queue = open(async (query) => void requests.push(query));
  await Promise.all(count(150, (item) => queue.add(item, clock.time + item * MINUTE)));
  await queue.add("far ahead", clock.time + 9999 * HOUR);
  clock.time += 5000 * HOUR;
  expect(await queue.drain()).toEqual(count(150, Number));
  await queue.drain();
  expect([await rowsIn("queue_entries"), await rowsIn("queue_minutes")]).toEqual([1, 1]);

  await queue.drain();
  requests.length = 0;
  clock.time += 1000 * HOUR;
  expect(await queue.drain()).toEqual([]);
  expect(requests.filter((query) => !query.includes("SELECT seal"))).toHaveLength(1);
});

test("an empty shard rests, but not through a hint or a due time, and not for over 3 s", async () => {
  const { open, clock } = await queues();
  const requests = [];
  const reader = open(async (query) => void requests.push(query));
  reader.listen();
  async function emptyAndRest() {
    clock.time = Math.ceil(clock.time / HOUR + 1) * HOUR - 10 * SECOND;
    for (let round = 0; round < 3; round++) await reader.drain();
    requests.length = 0;
    expect([await reader.drain(), requests]).toEqual([[], []]);
  }
  await emptyAndRest();
  await open().add("hinted");
  expect(await reader.drain()).toEqual(["hinted"]);

  await emptyAndRest();
  await open(undefined, { send() {} }).add("hint lost");
  clock.time += 3 * SECOND;
  expect(await reader.drain()).toEqual(["hint lost"]);

  await emptyAndRest();
  await open().add("in the next minute", clock.time + 10 * SECOND);
  clock.time += 9 * SECOND;
  expect(await reader.drain()).toEqual([]);
  clock.time += SECOND;
  expect(await reader.drain()).toEqual(["in the next minute"]);
});
