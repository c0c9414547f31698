import { DAY, MINUTE } from "@lowtide/shared";
import { describe, expect, test, vi } from "vitest";
import { shardOf } from "../../src/storage/shard.ts";
import { testContext } from "../support/test-context.ts";
import { clockedStorage, count, latestRecord, priceEvent, wholeLog } from "./samples.ts";

const ID = "shop.example:1";

describe("latest records", () => {
  test("keep every field", async () => {
    const { latest } = (await testContext()).storage;
    const pending = { priceMinor: 1, currency: "EUR", method: "m", source: "s", ruleVersion: "1", seenAt: 5 };
    const record = {
      ...latestRecord("127.0.0.1:8080:ünï"),
      series: {
        new: { priceMinor: 2 ** 40, gap: null, changedAt: 7, pending },
        used: { priceMinor: null, gap: "no_offer", changedAt: 0, reason: "none 🌊" },
      },
      demand: { new: { watches: 2_000_000, armed: 3, nearestTargetMinor: null } },
      checkedAt: null,
      failure: { reason: "gone", detail: "404", count: 2 },
      requestedAt: undefined,
    };
    expect(await latest.commit([{ record, events: [] }])).toEqual([true]);
    expect(await latest.get([ID, record.listingId])).toEqual([undefined, { ...record, sequence: 1 }]);
  });

  test("a commit stores the record, its events and its place, or none of them", async () => {
    const { storage } = await testContext();
    const change = (price, sequence, dueAt) => ({
      record: { ...latestRecord(ID, price), sequence },
      events: [priceEvent(ID, price)],
      dueAt,
    });
    const changes = [change(1, 3, 1), change(2, 0, 500), change(3, 0, 1), change(4, 1, undefined), change(5, 1, 1)];
    expect(await storage.latest.commit(changes)).toEqual([false, true, false, true, false]);
    expect(await storage.latest.get([ID])).toMatchObject([{ sequence: 2, series: { new: { priceMinor: 4 } } }]);
    expect((await wholeLog(storage)).map(({ event }) => event.priceMinor)).toEqual([2, 4]);
    expect(await storage.schedule.dueSites(499, 10)).toEqual([]);
    expect(await storage.schedule.dueSites(500, 10)).toEqual([{ site: "shop.example", count: 1, urgent: 0 }]);
    expect(await storage.latest.losses()).toBe(0);
  });

  test("thousands are all found, and a scan misses none while more arrive", async () => {
    const { latest } = (await testContext()).storage;
    const add = (ids) => latest.commit(ids.map((id, price) => ({ record: latestRecord(id, price), events: [] })));
    const ids = count(3000, (index) => `shop.example:${index}`);
    expect(await add(ids)).not.toContain(false);
    const seen = new Set();
    let cursor = null;
    let round = 0;
    do {
      const page = await latest.scan(cursor, 300);
      for (const { listingId } of page.rows) seen.add(listingId);
      if (round++ < 10) await add(count(200, (index) => `other.example:${round}-${index}`));
      cursor = page.cursor;
    } while (cursor !== null);
    expect(ids.filter((id) => !seen.has(id))).toEqual([]);
    expect((await latest.get(ids)).map((record) => record.series.new.priceMinor)).toEqual(count(3000, Number));
  });
});

describe("the schedule", () => {
  const place = (listingId, dueAt, sequence = 0) => ({
    record: { ...latestRecord(listingId), sequence },
    events: [],
    dueAt,
  });

  test("gives a site's due listings lowest first, each to one taker", async () => {
    const { latest, schedule } = (await testContext()).storage;
    const ids = count(40, (index) => `127.0.0.1:8080:${index}`);
    await latest.commit([
      ...ids.map((id, index) => place(id, index - 10)),
      place("b.example:1", 0),
      place("c.example:1", 99),
    ]);
    const sites = async (limit) =>
      Object.fromEntries((await schedule.dueSites(19, limit)).map((due) => [due.site, due.count]));
    expect(await sites(100)).toEqual({ "127.0.0.1:8080": 30, "b.example": 1 });
    expect(await sites(5)).toEqual({ "127.0.0.1:8080": 10, "b.example": 1 });
    const claim = (limit) => schedule.claim({ site: "127.0.0.1:8080", now: 19, until: 1000, limit });
    expect(await claim(12)).toEqual(ids.slice(0, 12));
    const rest = (await Promise.all([claim(10), claim(10), claim(10)])).flat();
    expect([...rest, ...(await claim(100))].sort()).toEqual(ids.slice(12, 30).sort());
    expect(await sites(100)).toEqual({ "b.example": 1 });
  });

  test("a large claim takes the first listings, also when they all lie in one partition", async () => {
    const { latest, schedule, log } = (await testContext()).storage;
    const partitionOf = (id) => shardOf(id, log.partitionCount);
    const ids = count(6000, (index) => `a.example:é${index}`).sort(
      (one, other) => partitionOf(one) - partitionOf(other),
    );
    await latest.commit(ids.map((id, at) => place(id, at)));
    const claim = (now, limit) => schedule.claim({ site: "a.example", now, until: now + MINUTE, limit });
    expect(await claim(6000, 1200)).toEqual(ids.slice(0, 1200));
    expect(await claim(6000, 6000)).toEqual(ids.slice(1200));
    expect(await claim(6000, 1)).toEqual([]);
    expect(await claim(6000 + MINUTE, 900)).toHaveLength(900);
  });

  test("each lane can be claimed alone", async () => {
    const { latest, schedule } = (await testContext()).storage;
    await latest.commit([-2, -1, 0, 5, 99].map((at) => place(`a.example:${at}`, at)));
    const claim = (lane, limit) => schedule.claim({ site: "a.example", lane, now: 9, until: 1000, limit });
    expect(await claim("ordinary", 1)).toEqual(["a.example:0"]);
    expect(await schedule.dueSites(9, 9)).toEqual([{ site: "a.example", count: 3, urgent: 2 }]);
    expect(await claim("urgent", 9)).toEqual(["a.example:-2", "a.example:-1"]);
    expect(await claim("ordinary", 9)).toEqual(["a.example:5"]);
  });

  test("a claim ends with a new place, or runs out and gives the old place back", async () => {
    const { latest, schedule } = (await testContext()).storage;
    const now = Date.now();
    const [urgent, checked, overdue] = ["a.example:1", "a.example:2", "a.example:3"];
    await latest.commit([place(urgent, -5), place(checked, -4), place(overdue, now - DAY)]);
    const claim = (time, limit) => schedule.claim({ site: "a.example", now: time, until: time + MINUTE, limit });
    expect(await claim(now, 2)).toEqual([urgent, checked]);
    await latest.commit([place(urgent, undefined, 1), place(checked, now + DAY, 1)]);
    expect(await schedule.dueSites(now + MINUTE - 1, 9)).toEqual([{ site: "a.example", count: 1, urgent: 0 }]);
    expect(await claim(now + MINUTE, 9)).toEqual([urgent, overdue]);
    expect(await claim(now + MINUTE, 9)).toEqual([]);
    expect(await schedule.dueSites(now + MINUTE, 9)).toEqual([]);
    expect(await schedule.dueSites(now + DAY, 9)).toEqual([{ site: "a.example", count: 3, urgent: 1 }]);
  });

  test("tells of a listing that jumps the queue", async () => {
    const { latest, schedule } = (await testContext()).storage;
    const wake = vi.fn();
    schedule.listen(wake);
    await latest.commit([place("a.example:1", 5)]);
    expect(wake).not.toHaveBeenCalled();
    await latest.commit([place("a.example:2", -5)]);
    expect(wake).toHaveBeenCalled();
  });
});

describe("the listing log", () => {
  test("keeps each listing's events in one partition, in order, until trimmed", async () => {
    const { log } = (await testContext()).storage;
    const events = count(60, (index) => priceEvent(`shop.example:${index % 12}`, index));
    const wake = vi.fn();
    for (let partition = 0; partition < log.partitionCount; partition++) log.listen(partition, wake);
    await log.append(events);
    expect(wake).toHaveBeenCalled();
    expect(await log.length()).toBe(60);
    for (let partition = 0; partition < log.partitionCount; partition++) {
      const entries = await log.read(partition, 0, 100);
      const listings = new Set(entries.map(({ event }) => event.listingId));
      expect(entries.map(({ event }) => event)).toEqual(events.filter(({ listingId }) => listings.has(listingId)));
      expect(await log.read(partition, entries[0].position, 2)).toEqual(entries.slice(1, 3));
      await log.trim(partition, entries.at(-2).position);
      expect(await log.read(partition, 0, 100)).toEqual(entries.slice(-1));
    }
    expect(await log.length()).toBe(log.partitionCount);
  });

  test("a position is the time in µs, and grows even when the log is empty and the clock goes back", async () => {
    const { storage, clock } = await clockedStorage();
    const start = clock.time * 1000;
    await storage.log.append([priceEvent(ID, 1), priceEvent(ID, 2)]);
    expect((await wholeLog(storage)).map(({ position }) => position)).toEqual([start, start + 1]);
    await Promise.all(count(storage.log.partitionCount, (partition) => storage.log.trim(partition, start + 1)));
    clock.time -= DAY;
    await storage.log.append([priceEvent(ID, 3)]);
    expect((await wholeLog(storage)).map(({ position }) => position)).toEqual([start + 2]);
  });

  test("goes on past a position of another install's log, and holds nothing for it", async () => {
    const { storage, clock } = await clockedStorage();
    const ahead = (clock.time + DAY) * 1000;
    await storage.log.continueAfter(ahead);
    await storage.log.append([priceEvent(ID, 1)]);
    expect((await wholeLog(storage)).map(({ position }) => position)).toEqual([ahead + 1]);
  });
});
