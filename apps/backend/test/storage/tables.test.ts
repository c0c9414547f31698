import { DAY, HOUR } from "@lowtide/shared";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scanPages, takeRow, updateRow, wholeRange } from "../../src/storage/access.ts";
import { TABLES } from "../../src/storage/tables.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";
import { clockedStorage, count } from "./samples.ts";

const STAMP = Date.now() * 1000;
const USER = { userId: "u" };
const alertRow = (position, id, stamp = STAMP, more = {}) => ({ ...USER, position, id, stamp, ...more });
const letter = (id, error = "failed") => ({ origin: "log", id, at: 1, error, item: null });
const notice = (id, expiresAt) => ({ userId: "u", id, createdAt: 1, title: "t", text: "x", expiresAt, revision: 0 });

test("every table has been created", async () => {
  const { tables } = (await testContext()).storage;
  for (const name of Object.keys(TABLES)) expect((await tables[name].scan(null, 1)).rows, name).toEqual([]);
});

describe("reading", () => {
  test("rows come back as stored, in the order asked for", async () => {
    const { deadLetters } = (await testContext()).storage.tables;
    const odd = { ...letter(`'"; -- \u0000 ß 🌊`), item: { nested: [1.5, null, "é"], large: 2 ** 53 - 1 } };
    const many = count(250, (index) => letter(`n${index}`));
    await deadLetters.put([odd, ...many]);
    expect(await deadLetters.get(odd)).toEqual(odd);
    const asked = [letter("missing"), ...many.toReversed(), odd, odd];
    expect(await deadLetters.getMany(asked)).toEqual([undefined, ...asked.slice(1)]);
    expect(await deadLetters.getMany([])).toEqual([]);
  });

  test("many keys, and whole partitions, agree with filtering a list", async () => {
    const { alerts } = (await testContext()).storage.tables;
    const userIds = count(70, (index) => `ü"${index}`);
    const all = userIds.flatMap((userId) =>
      [1, 2 ** 52].flatMap((position) => ["a", "b"].map((id) => alertRow(position, id, STAMP, { userId }))),
    );
    const stored = all.filter((row, index) => index % 3 !== 0 && row.userId !== userIds[0]);
    await alerts.put(all);
    await alerts.delete(all.filter((row) => !stored.includes(row)));
    const lists = (items) => fc.array(fc.constantFrom(...items), { maxLength: 120, size: "max" });
    const inOrder = (rows) =>
      rows.toSorted((one, other) => one.position - other.position || (one.id < other.id ? -1 : 1));
    await fc.assert(
      fc.asyncProperty(lists(all), lists([...userIds, ""]), async (keys, asked) => {
        expect(await alerts.getMany(keys)).toEqual(keys.map((key) => stored.find((row) => row === key)));
        const partitions = await alerts.wholePartitions(asked.map((userId) => ({ userId })));
        expect(partitions.map(inOrder)).toEqual(asked.map((userId) => stored.filter((row) => row.userId === userId)));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("an empty or huge key finds nothing", async () => {
    const { listings, watches } = (await testContext()).storage.tables;
    for (const id of ["", "x".repeat(70_000)]) {
      expect(await listings.get({ id })).toBeUndefined();
      expect(await listings.getMany([{ id }])).toEqual([undefined]);
      expect(await watches.get({ userId: "u", id })).toBeUndefined();
      expect(await watches.range({ userId: id }, { limit: 5 })).toEqual([]);
    }
  });

  test("a range finds a row behind more deleted ones than Cassandra will pass over", async () => {
    const { alerts } = (await testContext()).storage.tables;
    await alerts.delete(count(101_000, (position) => alertRow(position, "a")));
    await alerts.put([alertRow(101_000, "a")]);
    expect(await alerts.range(USER, { limit: 1 })).toEqual([alertRow(101_000, "a")]);
  });

  test("a range agrees with filtering a sorted list", async () => {
    const { alerts } = (await testContext()).storage.tables;
    const ids = ["A", "a", "ab", "é", "\uffee", "🌊"];
    const rows = [-2, 0, 3, 2 ** 40].flatMap((position) => ids.map((id) => alertRow(position, id)));
    await alerts.put([...rows.toReversed(), { ...alertRow(3, "a"), userId: "other" }]);
    const compare = (row, [position, id]) =>
      row.position - position || (id === undefined ? 0 : Buffer.compare(Buffer.from(row.id), Buffer.from(id)));
    const holds = { atLeast: (c) => c >= 0, above: (c) => c > 0, atMost: (c) => c <= 0, below: (c) => c < 0 };
    const key = fc.oneof(
      fc.tuple(fc.constantFrom(-3, -2, -1.5, 0, 2.5, 3, 3.5, 2 ** 40)),
      fc.tuple(fc.constantFrom(-2, 1, 3), fc.constantFrom("", ...ids)),
    );
    const bound = (...names) => fc.option(fc.tuple(fc.constantFrom(...names), key));
    const ranges = [bound("atLeast", "above"), bound("atMost", "below"), fc.boolean(), fc.integer({ min: 1, max: 30 })];
    await fc.assert(
      fc.asyncProperty(...ranges, async (lower, upper, descending, limit) => {
        const bounds = [lower, upper].filter(Boolean);
        const within = rows.filter((row) => bounds.every(([name, at]) => holds[name](compare(row, at))));
        const found = await alerts.range(USER, { ...Object.fromEntries(bounds), descending, limit });
        expect(found).toEqual((descending ? within.toReversed() : within).slice(0, limit));
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  test("ranges and scans go on past a page", async () => {
    const { alerts } = (await testContext()).storage.tables;
    const rows = count(5200, (index) => alertRow(index, "w"));
    await alerts.put(rows);
    expect(await alerts.range(USER, { limit: 6000 })).toEqual(rows);
    expect(await wholeRange(alerts, USER, { sortKey: (row) => [row.position, row.id] })).toEqual(rows);
    expect((await Array.fromAsync(scanPages(alerts))).flat()).toEqual(rows);
  });
});

describe("the last write", () => {
  test("wins, also within one call, and after a delete", async () => {
    const { deadLetters } = (await testContext()).storage.tables;
    await deadLetters.put([letter("a", "z"), letter("a", "y"), letter("b", "z")]);
    await deadLetters.delete([letter("b"), letter("never stored")]);
    expect(await deadLetters.range({ origin: "log" }, { limit: 5 })).toEqual([letter("a", "y")]);
    await deadLetters.put([letter("a", "x"), letter("b", "x")]);
    expect(await deadLetters.range({ origin: "log" }, { limit: 5 })).toEqual([letter("a", "x"), letter("b", "x")]);
  });

  test("may be many large rows of one partition", async () => {
    const { deadLetters } = (await testContext()).storage.tables;
    const rows = count(30, (index) => letter(`n${index}`, "€".repeat(index * 1000)));
    await deadLetters.put(rows);
    expect(await deadLetters.getMany(rows)).toEqual(rows);
  });
});

test("the highest stamp wins in any order of arrival, and a delete wins a tie", async () => {
  const { alerts } = (await testContext()).storage.tables;
  const writes = fc.array(fc.record({ step: fc.nat(5), deletes: fc.boolean() }), { minLength: 1, maxLength: 6 });
  let position = 0;
  await fc.assert(
    fc.asyncProperty(writes, async (arrivals) => {
      const rowAt = (step) => alertRow(position, "w", STAMP + step, { epoch: 9 - step });
      position++;
      for (const { step, deletes } of arrivals) await alerts[deletes ? "delete" : "put"]([rowAt(step)]);
      const highest = Math.max(...arrivals.map(({ step }) => step));
      const deleted = arrivals.some(({ step, deletes }) => deletes && step === highest);
      expect(await alerts.get(rowAt(0))).toEqual(deleted ? undefined : rowAt(highest));
    }),
    { seed: 3, numRuns: 60 },
  );
});

describe("a swap", () => {
  test("goes on from a row that was loaded, which keeps its revision and expiry", async () => {
    const { storage, clock } = await clockedStorage();
    const { notices } = storage.tables;
    const rows = [notice("loaded", clock.time + HOUR), notice("also loaded", clock.time + DAY)];
    await notices.load([rows[0], { ...rows[1], revision: 7 }]);
    expect(await notices.swap(rows[1])).toBeUndefined();
    await notices.swap({ ...rows[1], title: "swapped", revision: 7 });
    const swapped = { ...rows[1], title: "swapped", revision: 8 };
    expect(await notices.getMany(rows)).toEqual([{ ...rows[0], revision: 1 }, swapped]);
    clock.time += HOUR;
    expect(await notices.getMany(rows)).toEqual([undefined, swapped]);
  });

  test("needs the stored revision", async () => {
    const { listings } = (await testContext()).storage.tables;
    const row = { id: "shop.example:1", title: "first", revision: 0 };
    expect(await listings.swap({ ...row, revision: 1 })).toBeUndefined();
    expect(await listings.swap(row)).toEqual({ ...row, revision: 1 });
    expect(await listings.swap({ ...row, title: "late" })).toBeUndefined();
    expect(await listings.swap({ ...row, title: "second", revision: 1 })).toMatchObject({ revision: 2 });
    expect(await listings.remove({ ...row, revision: 1 })).toBe(false);
    expect(await listings.get(row)).toEqual({ ...row, title: "second", revision: 2 });
    expect(await listings.remove({ ...row, revision: 2 })).toBe(true);
    expect(await listings.remove({ ...row, revision: 2 })).toBe(false);
    expect(await listings.swap(row)).toEqual({ ...row, revision: 1 });
  });

  test("has one winner among writers that race", async () => {
    const context = await testContext();
    const other = context.storage.kind === "cluster" ? await anotherProcess(context) : context;
    const tableOf = (index) => (index % 2 ? context : other).storage.tables.listings;
    const created = await Promise.all(count(8, (index) => tableOf(index).swap({ id: "a:1", revision: 0 })));
    expect(created.filter(Boolean)).toHaveLength(1);
    const add = (row) => ({ id: "a:2", createdAt: (row?.createdAt ?? 0) + 1 });
    await Promise.all(count(8, (index) => updateRow(tableOf(index), { id: "a:2" }, add)));
    expect(await tableOf(0).get({ id: "a:2" })).toEqual({ id: "a:2", createdAt: 8, revision: 8 });
    const taken = await Promise.all(count(8, (index) => takeRow(tableOf(index), { id: "a:2" })));
    expect([taken.filter(Boolean), await tableOf(0).get({ id: "a:2" })]).toEqual([[true], undefined]);
  });

  test("has its own outcome among many in one partition", async () => {
    const { storage, clock } = await clockedStorage();
    const { notices } = storage.tables;
    const row = (index, revision) => ({ userId: "ann", id: `n${index}`, text: "x".repeat(300), revision });
    const swapAll = async (rows) => (await Promise.all(rows.map(notices.swap))).map((stored) => stored?.revision);
    await notices.swap({ ...row(7, 0), expiresAt: clock.time + HOUR });
    clock.time += HOUR;
    expect(await swapAll(count(120, (index) => row(index, 0)))).toEqual(count(120, () => 1));
    const isStale = (index) => index % 50 === 3;
    const again = [row(0, 1), ...count(120, (index) => row(index, isStale(index) ? 5 : 1))];
    expect(await swapAll(again)).toEqual([
      2,
      ...count(120, (index) => (index === 0 || isStale(index) ? undefined : 2)),
    ]);
    const stored = count(120, (index) => row(index, isStale(index) ? 1 : 2));
    expect(await notices.getMany(stored)).toEqual(stored);
  });
});

test("of a row's amendments the highest stays, and only until the row is swapped", async () => {
  const { seriesStates } = (await testContext()).storage.tables;
  const stateAt = (step, revision) => ({ listingId: "a:1", series: "new", position: STAMP + step, revision });
  const key = stateAt(0, 0);
  async function expectStored(state) {
    expect(await seriesStates.get(key)).toEqual(state);
    expect(await seriesStates.getMany([key, key])).toEqual([state, state]);
    expect(await seriesStates.range(key, { limit: 2 })).toEqual([state]);
    expect((await Array.fromAsync(scanPages(seriesStates))).flat()).toEqual([state]);
  }
  await seriesStates.swap(key);
  for (const step of [1, 3, 2]) await seriesStates.amend([stateAt(step, 1)]);
  await expectStored(stateAt(3, 1));
  await seriesStates.swap(stateAt(5, 1));
  await seriesStates.amend([stateAt(4, 1)]);
  await expectStored(stateAt(5, 2));
  await seriesStates.amend([stateAt(6, 2)]);
  await seriesStates.amend([stateAt(4, 1)]);
  await expectStored(stateAt(6, 2));
  for (let revision = 2; revision < 10; revision += 1) await seriesStates.swap(stateAt(7, revision));
  for (const revision of [10, 9]) await seriesStates.amend([stateAt(8, revision)]);
  await expectStored(stateAt(8, 10));
});

describe("an expired row", () => {
  test("is gone from every read, and does not count towards a limit", async () => {
    const { storage, clock } = await clockedStorage();
    const { deadLetters } = storage.tables;
    const brief = count(40, (index) => ({ ...letter(`a${index}`), expiresAt: clock.time + HOUR }));
    const lasting = [{ ...letter("b"), expiresAt: clock.time + 40 * 365 * DAY }, letter("c")];
    await deadLetters.put([...brief, ...lasting]);
    clock.time += HOUR - 1;
    expect(await deadLetters.get(brief[0])).toEqual(brief[0]);
    clock.time += 1;
    expect(await deadLetters.get(brief[0])).toBeUndefined();
    expect(await deadLetters.getMany([brief[1], lasting[0]])).toEqual([undefined, lasting[0]]);
    expect(await deadLetters.range({ origin: "log" }, { limit: 2 })).toEqual(lasting);
    expect((await Array.fromAsync(scanPages(deadLetters))).flat()).toEqual(lasting);
  });

  test("cannot be updated, and can be created again once", async () => {
    const { storage, clock } = await clockedStorage();
    const { notices } = storage.tables;
    const stored = await notices.swap(notice("n", clock.time + HOUR));
    clock.time += HOUR;
    const again = notice("n", clock.time + HOUR);
    expect(await notices.swap({ ...stored, expiresAt: again.expiresAt })).toBeUndefined();
    expect((await Promise.all([notices.swap(again), notices.swap(again)])).filter(Boolean)).toHaveLength(1);
    expect(await notices.get(again)).toEqual({ ...again, revision: 1 });
  });
});
