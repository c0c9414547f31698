import { HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { expect, test } from "vitest";
import { LONG_LOG, reportOutboxLag } from "../../src/schedule/backpressure.ts";
import { createChecker } from "../../src/schedule/checker.ts";
import { noteInterest, storeInterest, VIEWS_A_CLICK } from "../../src/schedule/interest.ts";
import { requestCheck } from "../../src/schedule/request-check.ts";
import { memoryVolatile } from "../../src/storage/sqlite/in-memory.ts";
import { editWatch, listWatches } from "../../src/watches/manage-watches.ts";
import { failed, household } from "./household.ts";

test("behind an import, a verification, a manual check and a pasted link each come within a minute", async () => {
  const home = await household();
  const [suspect, manual] = await home.add(2);
  await home.pass(MINUTE);
  await home.add(50, { name: "imported" });
  await home.pass(MINUTE);
  const idsInAMinute = async () => {
    const from = home.clock.time;
    await home.pass(MINUTE);
    return home.callsSince(from).map(({ id }) => id);
  };
  home.world.shop.set(suspect, 100);
  await requestCheck(home.context, [suspect]);
  home.clock.time += 1;
  await requestCheck(home.context, [manual]);
  const asked = (await idsInAMinute()).filter((id) => !id.includes("imported"));
  expect(asked).toEqual([suspect, suspect, manual]);
  const [pasted] = await home.add(1, { name: "pasted" });
  expect((await idsInAMinute())[0]).toBe(pasted);
});

test("Retry-After binds a manual check too, and the work is not lost", async () => {
  const home = await household({ limits: { callsPerSecond: 1000 } });
  const [first, second] = await home.add(2);
  await home.pass(10 * SECOND);
  home.failing.set("shop.example", failed("throttled", 2 * MINUTE));
  await requestCheck(home.context, [first]);
  const from = home.clock.time;
  await home.pass(10 * SECOND);
  home.failing.clear();
  await requestCheck(home.context, [second]);
  await home.pass(3 * MINUTE);
  expect(home.callsSince(from).map(({ at }) => at - from)).toEqual([0, 2 * MINUTE, 2 * MINUTE]);
});

test("Retry-After outlasts a restart that loses the buckets", async () => {
  const home = await household();
  const { context, clock } = home;
  home.failing.set("shop.example", failed("throttled", HOUR));
  await home.add(1);
  const from = clock.time;
  await home.pass(10 * SECOND);
  home.failing.clear();
  const storage = { ...context.storage, volatile: memoryVolatile(clock.now) };
  const restarted = createChecker({ ...context, storage }, home.sources);
  for (const elapsed of [MINUTE, HOUR - SECOND, HOUR]) {
    clock.time = from + elapsed;
    while ((await restarted.step()) === 0) await restarted.settled();
  }
  expect(home.calls.map(({ at }) => at - from)).toEqual([0, HOUR]);
});

test.each(["unreachable", "unreadable"])("a manual check goes at once after a page was %s", async (reason) => {
  const home = await household({ limits: { callsPerSecond: 1000 } });
  const [id] = await home.add(1);
  home.world.shop.set(id, failed(reason));
  for (let checks = 1; checks <= 7; checks += 1) {
    await requestCheck(home.context, [id]);
    await home.pass(1, { step: 1 });
    expect(home.calls).toHaveLength(checks);
  }
});

test("a favourite and a followed alert bring the next check forward, and views are not written one by one", async () => {
  const home = await household();
  const ids = await home.add(3, { targetOf: (index) => (index === 0 ? 5000 : undefined) });
  await home.pass(MINUTE);
  const hoursAhead = async () =>
    (await home.records(ids)).map(({ nextCheckAt, fetchedAt }) => Math.round((nextCheckAt - fetchedAt) / HOUR));
  const [watch] = await listWatches(home.context, "ann");
  await editWatch(home.context, watch, { favourite: true });
  await home.world.pass(10 * SECOND, ["matcher", "relay"]);
  noteInterest(home.context, ids[1], VIEWS_A_CLICK);
  await storeInterest(home.context);
  const [favourite, clicked, other] = await hoursAhead();
  expect([favourite, clicked]).toEqual([1, 4]);
  expect(other).toBeGreaterThan(20);

  const [, { sequence }] = await home.records(ids);
  noteInterest(home.context, ids[1]);
  await storeInterest(home.context);
  expect((await home.records(ids))[1].sequence).toBe(sequence);

  await editWatch(home.context, watch, { favourite: false });
  await home.world.pass(10 * SECOND, ["matcher", "relay"]);
  expect((await home.records(ids))[0].favourites).toBeUndefined();
});

test("ordinary checks wait for a long log and slow for a late outbox, while priority checks go on", async () => {
  const home = await household({ limits: { callsPerSecond: 2 } });
  const [asked] = await home.add(40);
  await home.pass(MINUTE, { step: SECOND });
  home.clock.time += 3 * HOUR;
  const { log } = home.context.storage;
  const { length } = log;
  log.length = async () => LONG_LOG + 1;
  await requestCheck(home.context, [asked]);
  const from = home.clock.time;
  await home.pass(10 * SECOND, { step: SECOND });
  expect(home.callsSince(from).map(({ id }) => id)).toEqual([asked]);

  log.length = length;
  await reportOutboxLag(home.context, home.clock.time - 2 * MINUTE);
  await home.pass(20 * SECOND, { step: SECOND });
  expect(home.callsSince(from)).toHaveLength(1 + 5);
  await home.pass(50 * SECOND, { step: SECOND });
  expect(home.callsSince(from)).toHaveLength(40);
});

test("a backlog of checks that take several requests each leaves room for a manual check", async () => {
  const home = await household({ requestsACheck: 2 });
  const ids = await home.add(20);
  await home.pass(10 * MINUTE);
  home.clock.time += 8 * HOUR;
  await home.pass(30 * SECOND);
  const from = home.clock.time;
  const [asked] = await home.add(1, { name: "asked" });
  await home.pass(MINUTE);
  expect(home.callsSince(from).map(({ id }) => id)).toContain(asked);
  expect((await home.records(ids)).filter(({ checkedAt }) => checkedAt < from).length).toBeGreaterThan(15);
});
