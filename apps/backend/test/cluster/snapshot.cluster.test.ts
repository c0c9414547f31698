import { expect, test } from "vitest";
import { updateRow } from "../../src/storage/access.ts";
import { count, unfinishedEntries } from "../storage/samples.ts";
import { ownRedis } from "../support/own-servers.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";

/** The items of each part, without repeats. `meanwhile` runs after each page. */
async function snapshotOf({ storage }, meanwhile = async (_part) => {}) {
  const parts = {};
  for await (const { part, items } of storage.snapshot()) {
    parts[part.name] ??= new Map();
    for (const item of items) parts[part.name].set(part.keyOf(item), item);
    await meanwhile(part.name);
  }
  return (name) => new Set(parts[name]?.values());
}

const letter = (id, error = "old") => ({ origin: "log", id: String(id), at: 1, error, item: null });
const job = (id) => ({ shard: 0, dueAt: Date.now(), item: { type: "notice", userId: "ada", id, looks: 0 } });

test("no kind of write shows, whether it comes before the scan reaches its key or after", async () => {
  const context = await testContext();
  const { tables, queues } = (await anotherProcess(context)).storage;
  const letters = count(2500, letter);
  const mailboxes = ["ada", "bo"].map((userId) => ({ userId, lastMessageAt: 1, stamp: 1 }));
  await Promise.all([tables.deadLetters.put(letters), tables.mailboxes.put(mailboxes)]);
  const users = await Promise.all(["ada", "bo"].map((id) => tables.users.swap({ id, revision: 0 })));
  const state = await tables.seriesStates.swap({ listingId: "a:1", series: "new", position: 1, revision: 0 });
  await Promise.all([queues.alertOutbox.add([job("first")]), queues.waveOutbox.add([job("kept"), job("finished")])]);
  const waves = await unfinishedEntries(queues.waveOutbox);

  const changes = {
    async alert() {
      await queues.waveOutbox.finish(waves.slice(1));
      await queues.waveOutbox.add([job("added"), job("added and finished")]);
      await queues.waveOutbox.finish((await unfinishedEntries(queues.waveOutbox)).slice(-1));
      await tables.mailboxes.put(["ada", "cy"].map((userId) => ({ userId, lastMessageAt: 2, stamp: 2 })));
      await tables.mailboxes.delete(["ada", "bo"].map((userId) => ({ userId, stamp: 3 })));
      await tables.seriesStates.amend([{ ...state, position: 2 }]);
      await tables.users.swap(await tables.users.swap({ ...users[0], role: "admin" }));
      await tables.users.remove(users[1]);
      await tables.users.swap({ id: "cy", revision: 0 });
    },
    async dead_letters() {
      await tables.deadLetters.delete(letters.filter((_, index) => index % 2));
      await tables.deadLetters.put(count(1500, (index) => letter(index * 2, "new")));
    },
  };
  const found = await snapshotOf(context, async (part) => {
    const change = changes[part];
    delete changes[part];
    await change?.();
  });
  expect(changes).toEqual({});
  expect(found("wave")).toEqual(new Set(waves));
  expect(found("mailboxes")).toEqual(new Set(mailboxes));
  expect(found("series_states")).toEqual(new Set([state]));
  expect(found("users")).toEqual(new Set(users));
  expect([...found("dead_letters")].sort((one, other) => one.id - other.id)).toEqual(letters);
});

test("of writes that follow from each other, in several processes, it holds all up to one moment", async () => {
  const context = await testContext();
  const others = await Promise.all(count(3, () => anotherProcess(context)));
  const names = ["users", "listings", "staff", "ruleStates"];
  let isWriting = true;
  const chains = count(4, async (chain) => {
    let step = 0;
    for (; isWriting; step += 1) {
      const table = others[step % others.length].storage.tables[names[step % names.length]];
      await updateRow(table, { id: `chain${chain}` }, () => ({ id: `chain${chain}`, step }));
    }
    return step;
  });
  const found = await snapshotOf(context);
  isWriting = false;
  for (const [chain, written] of (await Promise.all(chains)).entries()) {
    const steps = ["users", "listings", "staff", "rule_states"]
      .map((name) => [...found(name)].find(({ id }) => id === `chain${chain}`)?.step ?? -1)
      .sort((one, other) => one - other);
    const last = steps.at(-1);
    expect(last).toBeLessThan(written - 1);
    expect(steps).toEqual([3, 2, 1, 0].map((back) => Math.max(last - back, -1)));
  }
});

test("a write that cannot leave its note is stored, and the backup fails", async () => {
  const context = await testContext();
  const { redis, servers } = await ownRedis();
  const cluster = { ...context.settings.cluster, redisUrl: servers.redisUrl };
  const cutOff = await anotherProcess({ ...context, settings: { ...context.settings, cluster } });
  await redis.stop();
  await context.storage.tables.listings.swap({ id: "a:1", revision: 0 });
  const write = () => updateRow(cutOff.storage.tables.users, { id: "ada" }, () => ({ id: "ada" }));
  await expect(snapshotOf(context, write)).rejects.toThrow(/a change may have been missed/);
  expect((await snapshotOf(context))("users").size).toBe(1);
});

test("a backup fails if Redis restarts, though it keeps its data, and is refused beside another", async () => {
  const { redis, servers } = await ownRedis();
  const context = await testContext({ servers });
  await context.storage.tables.listings.swap({ id: "a:1", revision: 0 });
  const meanwhile = async () => {
    await expect(snapshotOf(context)).rejects.toThrow(/Another backup/);
    await redis.restart("kept");
    await expect.poll(() => context.storage.log.length()).toBe(0);
  };
  await expect(snapshotOf(context, meanwhile)).rejects.toThrow(/Redis was lost/);
});
