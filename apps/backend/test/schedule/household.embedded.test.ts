// Days of virtual time. The limits that are shared between processes are tested on both kinds in limits.test.ts.
import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { expect, onTestFinished, test } from "vitest";
import { createHealthKeeper } from "../../src/health/health-keeper.ts";
import { createRuleBook } from "../../src/rules/rule-book.ts";
import { readRuleState } from "../../src/rules/rule-store.ts";
import { readBudgetUse } from "../../src/schedule/budget-use.ts";
import { currentConditions } from "../../src/schedule/policy.ts";
import { requestCheck } from "../../src/schedule/request-check.ts";
import { addSale } from "../../src/schedule/sales.ts";
import { isParked } from "../../src/schedule/value.ts";
import { mostWithin } from "../support/call-rates.ts";
import { failed, household } from "./household.ts";

const times = (calls) => calls.map(({ at }) => at);
const SLOWLY = { step: MINUTE };

test("300 watches on one shop, asleep eight hours a night: no burst on waking, and nothing counts against them", async () => {
  const home = await household({ ruleVersion: "etsy@1" });
  const book = createRuleBook(home.context);
  onTestFinished(book.close);
  const awake = { each: createHealthKeeper(home.context, book).step };
  const near = (index) => index % 30 === 0;
  const ids = await home.add(300, { site: "etsy.com", targetOf: (index) => (near(index) ? 9900 : 5000) });
  await home.pass(4 * HOUR, awake);
  for (let night = 0; night < 2; night += 1) {
    home.clock.time += 8 * HOUR;
    const wokeAt = home.clock.time;
    // The network is not up yet.
    home.failing.set("etsy.com", failed("unreachable"));
    await home.pass(20 * SECOND, awake);
    home.failing.clear();
    await home.pass(4 * HOUR, awake);
    const calls = home.callsSince(wokeAt);
    expect(mostWithin(times(calls), 10 * SECOND)).toBe(1);
    expect(mostWithin(times(calls), HOUR)).toBeLessThanOrEqual(181);
    const first = calls.slice(0, 10).map(({ id }) => id);
    expect(first.sort()).toEqual(ids.filter((_, index) => near(index)).sort());
    expect(new Set(calls.map(({ id }) => id)).size).toBe(300);
  }
  expect((await home.records(ids)).filter(({ failure }) => failure)).toEqual([]);
  expect(await home.notices()).toEqual([]);
  expect((await readRuleState(home.context)).quarantines).toEqual([]);
  expect(await home.world.history(ids[1])).toEqual([10_000, "unchecked", 10_000, "unchecked", 10_000]);
});

test("spare budget is left unspent: a watched listing every hour or two, and another once a day", async () => {
  const home = await household();
  const [watched, other] = await home.add(2, { targetOf: (index) => (index === 0 ? 9000 : undefined) });
  await home.pass(DAY + HOUR, SLOWLY);
  const count = (listingId) => home.calls.filter(({ id }) => id === listingId).length;
  expect(count(watched)).toBeGreaterThanOrEqual(13);
  expect(count(watched)).toBeLessThanOrEqual(25);
  expect(count(other)).toBe(2);
});

test.each([
  ["a source's rate", { limits: { callsPerSecond: 0.004 } }, 0.002],
  ["a daily quota", { limits: { callsPerSecond: 1, callsPerDay: 350 } }, 175 / 86_400],
  ["checks that take five requests", { limits: { callsPerSecond: 0.02 }, requestsACheck: 5 }, 0.002],
  ["the budget", { environment: { LOWTIDE_CHECK_BUDGET: "0.002" } }, 0.002],
])("intervals stretch to fit %s, and staleness with them", async (_, options, perSecond) => {
  const home = await household(options);
  const ids = await home.add(60);
  await home.pass(12 * HOUR, SLOWLY);
  const from = home.clock.time;
  await home.pass(DAY, SLOWLY);
  const checks = home.callsSince(from).length;
  expect(checks).toBeLessThanOrEqual(perSecond * 86_400 + 2);
  expect(checks).toBeGreaterThan(perSecond * 86_400 * 0.7);
  for (const id of ids) expect(await home.world.history(id)).toEqual([10_000]);
  const use = await readBudgetUse(home.context, home.sources);
  expect(use.items).toMatchObject([{ source: "shop.example", listings: 60 }]);
  expect(use.items[0].wantedPerDay).toBeGreaterThan(700);
  expect(use.plannedPerDay).toBeLessThanOrEqual(perSecond * 86_400);
});

test("a rate that is lowered makes checks late, and that is no gap", async () => {
  const limits = { callsPerSecond: 0.1 };
  const home = await household({ limits });
  const ids = await home.add(60);
  await home.pass(HOUR, SLOWLY);
  limits.callsPerSecond = 0.003;
  await home.pass(DAY, SLOWLY);
  for (const id of ids) expect(await home.world.history(id)).toEqual([10_000]);
});

test("a flood of priority checks spends no more than the quota, and starves no ordinary or first check", async () => {
  const home = await household({ limits: { callsPerSecond: 1, callsPerDay: 500 } });
  const [ordinary] = await home.add(1);
  await home.pass(MINUTE);
  const flood = await home.add(20, { name: "flood", targetOf: () => undefined });
  await home.pass(DAY + HOUR, { ...SLOWLY, each: () => requestCheck(home.context, flood) });
  expect(mostWithin(times(home.calls), DAY)).toBeLessThanOrEqual(500);
  expect(home.calls.length).toBeGreaterThan(490);
  expect(new Set(home.calls.map(({ id }) => id)).size).toBe(21);
  expect(home.calls.filter(({ id }) => id === ordinary).length).toBeGreaterThanOrEqual(12);
});

test("a sale that is announced late brings checks forward, and they thin out again after it", async () => {
  const home = await household();
  await home.add(10);
  await home.add(10, { site: "other.example" });
  await home.pass(15 * MINUTE, SLOWLY);
  const from = home.clock.time;
  await addSale(home.context, {
    name: "Deal day",
    sites: ["https://www.Shop.example/"],
    until: from + HOUR,
    boost: 64,
  });
  await home.pass(HOUR);
  expect(home.callsSince(from).length).toBeGreaterThanOrEqual(35);
  expect(home.callsSince(from).filter(({ id }) => id.startsWith("other"))).toEqual([]);
  await home.pass(90 * MINUTE, SLOWLY);
  expect(home.callsSince(from + 80 * MINUTE).filter(({ id }) => id.startsWith("shop"))).toEqual([]);
});

test("a site that is blocked for an hour has a banner, tells each watcher once, parks nothing and recovers", async () => {
  const home = await household();
  await home.world.addUser("bob");
  await home.world.addUser("cat");
  const ids = [...(await home.add(10)), ...(await home.add(2, { name: "bob", userId: "bob" }))];
  await home.add(1, { site: "other.example", userId: "cat" });
  await home.pass(HOUR, SLOWLY);
  const blocks = async () => (await currentConditions(home.context)).policy.blocks;
  home.failing.set("shop.example", failed("blocked"));
  await requestCheck(home.context, ids);
  const from = home.clock.time;
  await home.pass(55 * MINUTE, SLOWLY);
  expect(await blocks()).toEqual([]);
  await home.pass(8 * HOUR, SLOWLY);
  expect(await blocks()).toMatchObject([{ site: "shop.example", since: from }]);
  expect(home.callsSince(from).length).toBeLessThan(50);
  const notices = await Promise.all(["ann", "bob", "cat"].map((userId) => home.notices(userId)));
  expect(notices.map(({ length }) => length)).toEqual([1, 1, 0]);
  expect((await home.records(ids)).filter(isParked)).toEqual([]);
  expect(await home.world.history(ids[0])).toEqual([10_000, "unchecked"]);

  home.failing.clear();
  await home.pass(3 * HOUR, SLOWLY);
  expect(await blocks()).toEqual([]);
  expect((await home.records(ids)).filter(({ failure }) => failure)).toEqual([]);
  expect((await readBudgetUse(home.context, home.sources)).items[0]).toMatchObject({ slowdown: 1, pausedUntil: null });
});

test.each(["blocked", "throttled"])("one address that is always %s does not stall its site", async (reason) => {
  const home = await household();
  const [bad, good] = await home.add(2);
  home.world.shop.set(bad, failed(reason));
  await home.pass(12 * HOUR, SLOWLY);
  expect(await home.world.history(good)).toEqual([10_000]);
  expect(home.calls.filter(({ id }) => id === good).length).toBeGreaterThanOrEqual(6);
  expect(home.calls.filter(({ id }) => id === bad).length).toBeLessThan(25);
  expect(await home.notices()).toEqual([]);
});

test("a listing that is gone is parked and told of once; one that is unreachable is told of and not parked", async () => {
  const home = await household();
  const [gone, unreachable] = await home.add(2);
  home.world.shop.set(gone, failed("gone")).set(unreachable, failed("unreachable"));
  await home.pass(2 * DAY, SLOWLY);
  const callsOf = (listingId) => home.calls.filter(({ id }) => id === listingId).length;
  expect((await home.records([gone, unreachable])).map(isParked)).toEqual([true, false]);
  expect(callsOf(gone)).toBe(6);
  expect(callsOf(unreachable)).toBeLessThan(45);
  const notices = await home.notices();
  expect(notices.map(({ listingId }) => listingId).sort()).toEqual([gone, unreachable]);

  home.world.shop.set(gone, 10_000);
  await home.pass(DAY, SLOWLY);
  expect((await home.records([gone])).map(isParked)).toEqual([false]);
});

test("a shop that stays unreachable for a day is one message, and a weekend asleep is none", async () => {
  const home = await household();
  await home.add(5);
  await home.pass(HOUR, SLOWLY);
  home.failing.set("shop.example", failed("unreachable"));
  home.clock.time += 2 * DAY;
  await home.pass(2 * HOUR, SLOWLY);
  home.failing.clear();
  await home.pass(HOUR, SLOWLY);
  home.failing.set("shop.example", failed("unreachable"));
  await home.pass(20 * HOUR, SLOWLY);
  expect(await home.notices()).toEqual([]);
  await home.pass(20 * HOUR, SLOWLY);
  expect(await home.notices()).toMatchObject([{ title: "Checks at shop.example have been failing for over a day" }]);
});

test("after the clock is set back, a pause keeps its length and every listing is checked within its interval", async () => {
  const home = await household();
  const ids = await home.add(4);
  await home.pass(3 * HOUR, SLOWLY);
  home.world.shop.set(ids[1], failed("unreadable"));
  await requestCheck(home.context, [ids[1]]);
  await home.pass(MINUTE);
  home.failing.set("shop.example", failed("throttled", 10 * MINUTE));
  await requestCheck(home.context, [ids[0]]);
  await home.pass(10 * SECOND);
  home.failing.clear();
  home.calls.length = 0;
  home.clock.time -= 30 * DAY;
  const from = home.clock.time;
  await home.pass(3 * HOUR, SLOWLY);
  expect(home.calls[0].at - from).toBe(10 * MINUTE);
  expect(new Set(home.calls.map(({ id }) => id)).size).toBe(4);
});
