import { HOUR, MINUTE } from "@lowtide/shared";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkListings } from "../../src/detect/check-listings.ts";
import { createHealthKeeper } from "../../src/health/health-keeper.ts";
import { liftQuarantine } from "../../src/health/quarantine.ts";
import { reportHealth } from "../../src/health/report.ts";
import { createRuleBook } from "../../src/rules/rule-book.ts";
import { readRuleState } from "../../src/rules/rule-store.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { answerFor, virtualClock } from "../pipeline/support/world.ts";
import { testContext } from "../support/test-context.ts";

const VERSION = "etsy@1";
const failing = (reason) => ({ outcome: "failed", reason, detail: "It failed.", ruleVersion: VERSION });
const ADD_ON = { price: "1.00", method: "selector", otherEvidence: [{ method: "structured-data", price: "299.00" }] };

/** Listings of one site, each read well once, and checkers that count for themselves. */
async function site(listings, checkers = 1) {
  const clock = virtualClock();
  const context = await testContext({ now: clock.now });
  const book = createRuleBook(context);
  onTestFinished(book.close);
  const processes = Array.from({ length: checkers }, () => ({ ...context }));
  const keepers = processes.map((own) => createHealthKeeper(own, book));
  const ids = Array.from({ length: listings }, (_, number) => `etsy.com:${10_000 + number}`);
  for (const id of ids)
    await addListing(context, { id, url: "https://www.etsy.com/", supported: true, currency: "EUR" });

  async function check(some, shown) {
    const answer = ({ listing }) => {
      const result = answerFor(listing.id, shown);
      return result.reading ? { ...result, reading: { ...result.reading, ruleVersion: VERSION } } : result;
    };
    for (const id of some) {
      clock.time += 10;
      await checkListings(processes[ids.indexOf(id) % checkers], { check: async (all) => all.map(answer) }, [id]);
    }
  }
  async function flush() {
    clock.time += MINUTE;
    for (const keeper of keepers) await keeper.step();
    return (await readRuleState(context)).quarantines.map(({ cause }) => cause);
  }
  await check(ids, 29_900);
  await flush();
  return { context, clock, ids, check, flush };
}

test("checks are counted with no write of their own, and summed over processes", async () => {
  const { context, ids, check, flush } = await site(4, 2);
  const put = vi.spyOn(context.storage.tables.healthCounts, "put");
  await check(ids, 29_900);
  await check([ids[0], ids[0]], ADD_ON);
  await check([ids[1]], failing("unreadable"));
  expect(put).not.toHaveBeenCalled();
  expect(await flush()).toEqual([]);
  expect(await reportHealth(context, 2)).toMatchObject([
    {
      site: "etsy.com",
      ruleVersion: VERSION,
      observations: 10,
      failures: 1,
      successRate: 10 / 11,
      contradictionRate: 0.1,
    },
  ]);
});

test.each(["blocked", "throttled", "unreachable", "gone", "disallowed"])(
  "%s counts against no rule",
  async (reason) => {
    const { context, ids, check, flush } = await site(3);
    await check(ids, failing(reason));
    expect(await flush()).toEqual([]);
    expect(await reportHealth(context, 2)).toMatchObject([{ successRate: 1 }]);
  },
);

test("a listing that is broken by itself quarantines nothing, even as the only one", async () => {
  const { ids, check, flush } = await site(1);
  await check(Array(12).fill(ids[0]), ADD_ON);
  expect(await flush()).toEqual([]);
  await check(Array(12).fill(ids[0]), failing("unreadable"));
  expect(await flush()).toEqual([]);
});

test("a collapse is seen over processes and over hours", async () => {
  const { clock, ids, check, flush } = await site(3, 3);
  await check(ids.slice(0, 2), failing("unreadable"));
  expect(await flush()).toEqual([]);
  clock.time += 5 * HOUR;
  await check(ids.slice(2), failing("unreadable"));
  expect(await flush()).toEqual(["collapsed"]);
});

test("a lifted quarantine comes back only on new evidence", async () => {
  const { context, ids, check, flush } = await site(3);
  await check([...ids, ...ids], ADD_ON);
  expect(await flush()).toEqual(["contradicted"]);
  await liftQuarantine(context, VERSION);
  await check([ids[0], ids[0]], ADD_ON);
  expect(await flush()).toEqual([]);
  await check([ids[1], ids[1]], ADD_ON);
  expect(await flush()).toEqual(["contradicted"]);
});
