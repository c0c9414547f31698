import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { updateLatest } from "../../src/detect/latest.ts";
import { historyRewritten } from "../../src/history/changes.ts";
import { daysOf } from "../../src/history/periods.ts";
import { lastPointsSince, pointsSince, yearOf } from "../../src/history/points.ts";
import { historyOf, readHistory } from "../../src/history/read-history.ts";
import { replyCache } from "../../src/history/reply-cache.ts";
import { inForceFrom, standingPoints } from "../../src/history/standing.ts";
import { emptyState } from "../../src/match/series-state.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { virtualClock, World } from "../pipeline/support/world.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";
import { testServer } from "../support/test-server.ts";

const KEY = { listingId: "shop.example:kettle", series: "new" } as const;
const NEW_YEAR = Date.UTC(2024, 0, 1);

const point = ([at, shown, retractedAt = undefined]) => ({
  ...KEY,
  year: yearOf(at),
  at,
  priceMinor: typeof shown === "number" ? shown : null,
  gap: typeof shown === "number" ? null : shown,
  source: "page",
  retractedAt,
  stamp: Date.now() * 1000 + (retractedAt ? 1e6 : 0),
});
const shown = ({ points }) => points.map(({ priceMinor, gap }) => gap ?? priceMinor);

async function storeHistory(context, steps, { supported = false, listingId: id = KEY.listingId } = {}) {
  const { history, seriesStates } = context.storage.tables;
  await addListing(context, { id, url: "https://shop.example/", supported, currency: "EUR" }, { urgent: false });
  await history.put(steps.map((step) => ({ ...point(step), listingId: id })));
  await seriesStates.swap({ ...emptyState(id, "new"), firstAt: steps[0][0], changedAt: steps.at(-1)[0] });
}

test("the points since a time are those of the whole history, however many a year has", async () => {
  const context = await testContext();
  const random = seededRandom(7);
  for (const days of [3, 20, 23, 200]) {
    const listingId = `shop.example:${days}`;
    const steps = Array.from({ length: 40 }, (_, step) => [
      NEW_YEAR + (step - 20) * days * DAY,
      100 + (step % 3),
      random() < 0.3 ? 1 : undefined,
    ]);
    await storeHistory(context, steps, { listingId });
    const all = standingPoints(steps.map((step) => ({ ...point(step), listingId })));
    const seen = (points) => points.map(({ priceMinor, gap }) => gap ?? priceMinor);
    for (const from of [0, ...steps.filter((_, step) => step % 3 === 0).map(([at]) => at), NEW_YEAR + 9000 * DAY]) {
      expect(seen(await pointsSince(context, { ...KEY, listingId }, from))).toEqual(seen(inForceFrom(all, from)));
    }
  }
});

test("the last points are the end of all points, across years and struck-out ones", async () => {
  const context = await testContext();
  const steps = Array.from({ length: 12 }, (_, day) => [
    NEW_YEAR + (day - 8) * DAY,
    100 + day,
    day === 5 ? 1 : undefined,
  ]);
  await storeHistory(context, steps);
  for (const from of [0, NEW_YEAR - 3.5 * DAY, NEW_YEAR + 30 * DAY]) {
    const all = await pointsSince(context, KEY, from);
    for (const count of [1, 4, 6, 8, 50]) {
      expect(await lastPointsSince(context, KEY, { from, count })).toEqual(all.slice(-count));
    }
  }
});

test("days, weeks and months weigh prices by time and leave gaps out", async () => {
  const context = await testContext({ now: () => NEW_YEAR + 2.5 * DAY });
  const at = (hours) => NEW_YEAR + hours * HOUR;
  const steps = [
    [at(-30), 900],
    [at(6), 500],
    [at(12), "out_of_stock"],
    [at(18), 1000],
    [at(21), "no_offer"],
    [at(48), 700],
  ];
  await storeHistory(context, steps);
  const read = async (granularity, range = "all") =>
    (await readHistory(context, { ...KEY, range, granularity })).points;
  const daily = await read("daily");
  expect(shown({ points: daily })).toEqual([900, 900, 1000, "no_offer", 700]);
  expect(daily[2]).toEqual({
    at: "2024-01-01T00:00:00.000Z",
    source: "page",
    ...{ priceMinor: 1000, gap: null, closingGap: "no_offer" },
    ...{ minMinor: 500, maxMinor: 1000, closeMinor: 1000, meanMinor: 760 },
  });
  expect(await read("weekly")).toMatchObject([
    { at: "2023-12-25T00:00:00.000Z", meanMinor: 900 },
    { at: "2024-01-01T00:00:00.000Z", meanMinor: 733, closeMinor: 700, minMinor: 500 },
  ]);
  expect((await read("monthly")).map(({ at }) => at.slice(0, 10))).toEqual(["2023-12-01", "2024-01-01"]);
  expect(shown({ points: await read("raw", "1d") })).toEqual(["no_offer", 700]);
  expect(await read("daily", "1d")).toEqual(daily.slice(-2));
});

test.each([
  [[100, -1, 100], [100]],
  [
    [100, -1, 90],
    [100, "unchecked", 90],
  ],
  [
    [100, -1, -2],
    [100, "unchecked"],
  ],
  [[-1, 100], [100]],
  [
    [100, "unchecked", -1, 100],
    [100, "unchecked", 100],
  ],
])("%j, with the negative ones retracted, stands as %j", (prices, expected) => {
  const stored = prices.map((price, index) => point([index + 1, price, price < 0 ? 1 : undefined]));
  expect(shown({ points: standingPoints(stored) })).toEqual(expected);
});

test("only a busy year has a rollup, which gives the same days as its points, also after a retraction", async () => {
  let time = NEW_YEAR + 400 * DAY;
  const context = await testContext({ now: () => time });
  const random = seededRandom(6);
  const prices = Array.from({ length: 1400 }, () => (random() < 0.2 ? "out_of_stock" : Math.ceil(random() * 9999)));
  const steps = prices.map((shownThen, index) => [NEW_YEAR + (index - 20) * 6.9 * HOUR, shownThen]);
  await storeHistory(context, steps);
  const { history, rollups } = context.storage.tables;
  async function expectDaysOfPoints() {
    const expected = daysOf(standingPoints(steps.map(point)), { from: 0, until: time + 1 });
    for (const _read of ["makes rollups", "uses them"]) {
      const { points } = await readHistory(context, { ...KEY, range: "all", granularity: "daily" });
      expect(points.map(({ at, minMinor, meanMinor }) => [Date.parse(at), minMinor, meanMinor])).toEqual(
        expected.map(({ at, prices: day }) => [at, day?.min ?? null, day ? Math.round(day.mean) : null]),
      );
    }
  }
  await expectDaysOfPoints();
  expect((await rollups.range(KEY, { limit: 9 })).map(({ year }) => year)).toEqual([2024]);
  const range = vi.spyOn(history, "range");
  await readHistory(context, { ...KEY, range: "all", granularity: "monthly" });
  expect(range.mock.calls.filter(([{ year }, { descending }]) => year === 2024 && !descending)).toEqual([]);

  const struck = steps.filter(([at]) => Math.abs(at - Date.UTC(2025, 0, 1)) < 3 * DAY);
  for (const step of struck) step.push(time);
  await history.put(struck.map(point));
  await historyRewritten(context, KEY, [2024, 2025]);
  await expectDaysOfPoints();
  time += 2 * MINUTE;
  await expectDaysOfPoints();
});

test("the cache reads once for a herd, and shows a new point and a stale gap at once, in any process", async () => {
  const clock = virtualClock();
  const context = await testContext({ now: clock.now });
  const reader = context.storage.kind === "cluster" ? await anotherProcess(context) : context;
  const world = new World(context, clock);
  await world.addListing(KEY.listingId);
  const make = vi.fn((opened) => historyOf(opened, { range: "all" }));
  const read = async () => shown(JSON.parse((await replyCache(reader).read(KEY, "all", make)).json));
  await world.show(KEY.listingId, 100);
  expect(await read()).toEqual([]);
  await world.run();
  await expect.poll(read).toEqual([100]);

  await world.show(KEY.listingId, 90);
  await world.run();
  await expect.poll(read).toEqual([100, 90]);
  const staleAt = clock.time + HOUR;
  await updateLatest(context, [KEY.listingId], (record) => ({ record: { ...record, staleAt }, events: [] }));
  clock.time = staleAt - 1;
  make.mockClear();
  await Promise.all(Array.from({ length: 100 }, read));
  expect(await read()).toEqual([100, 90]);
  expect(make).toHaveBeenCalledTimes(1);
  clock.time = staleAt;
  expect(await read()).toEqual([100, 90, "unchecked"]);
});

test("a supported site's history is public, with an ETag; any other needs a sign-in and is private", async () => {
  const server = await testServer({ roles: ["api"] });
  const user = await server.addUser();
  const steps = [
    [Date.now() - 200 * DAY, 1000],
    [Date.now() - DAY, 800],
  ];
  const supported = "amazon.de:B0C1234567";
  await storeHistory(server.context, steps);
  await storeHistory(server.context, steps, { supported: true, listingId: supported });
  const path = (id, rest = "history") => `/listings/${encodeURIComponent(id)}/${rest}`;

  const { headers, body } = await server.stranger.rest("GET", path(supported, "history?series=new&range=90d"));
  expect(body).toEqual({
    currency: "EUR",
    points: steps.map(([at, priceMinor]) => ({
      at: new Date(at).toISOString(),
      priceMinor,
      gap: null,
      source: "page",
    })),
  });
  expect(headers.get("cache-control")).toBe("public, max-age=60");
  const again = await server.stranger.send(`/api/v1${path(supported)}`, {
    headers: { "if-none-match": headers.get("etag") },
  });
  expect(again.status).toBe(304);
  expect(await server.stranger.trpc.history.get.query({ id: supported })).toEqual(body);
  expect((await server.stranger.rest("GET", path(supported, "statistics"))).body.verdict.kind).toBe("lowest");

  // The user's read comes first, so that the stranger's meets a cached reply.
  expect((await user.rest("GET", path(KEY.listingId))).headers.get("cache-control")).toBe("private, max-age=60");
  expect((await server.stranger.rest("GET", path(KEY.listingId))).status).toBe(401);
  const probe = (id) => server.stranger.rest("GET", path(id, "history?range=week")).then((reply) => reply.body);
  expect(await probe(KEY.listingId)).toEqual(await probe("shop.example:none"));
  expect((await server.stranger.rest("GET", path("amazon.de:B000000000"))).status).toBe(404);
  for (const [query, cause] of [
    ["range=week", "range"],
    ["granularity=hourly", "granularity"],
    ["series=old", "series"],
  ]) {
    const refused = await user.rest("GET", path(supported, `history?${query}`));
    expect(refused).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
  }

  const { items } = await user.trpc.history.sparklines.query({ items: [KEY, { listingId: "shop.example:none" }] });
  expect(items.map(({ closes }) => [closes.length, closes[0], closes.at(-1)])).toEqual([
    [90, 1000, 800],
    [0, undefined, undefined],
  ]);
  await user.rest("POST", "/watches", { listingId: supported, kind: "lowest" });
  expect((await user.trpc.history.watched.query({})).items).toMatchObject([
    { previousMinor: 1000, lowMinor: 800, highMinor: 1000 },
  ]);
});
