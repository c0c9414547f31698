import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { newReporter, PLAIN_CONTEXT } from "../support/reporter.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf } from "../support/test-server.ts";

const idOf = (number) => `amazon.com:B0${String(number).padStart(8, "0")}`;
const KETTLE = idOf(1);

async function reporting(environment = {}) {
  let skipped = 0;
  const now = () => Date.now() + skipped;
  const { shop, ...server } = await shopServer({
    environment: { LOWTIDE_TRUSTED_PROXIES: "127.0.0.1", ...environment },
    now,
  });
  const { trpc } = await server.addUser();
  const latest = async (id) => (await server.context.storage.latest.get([id]))[0];
  const settled = (id) => expect.poll(async () => (await trpc.listings.get.query({ id })).checking).toBe(false);
  const setPrice = (id, price) =>
    shop.serve(
      `https://www.amazon.com/dp/${id.split(":")[1]}`,
      `<span id="productTitle">Kettle</span><span id="priceblock_ourprice">$${price}</span>`,
    );
  let networks = 0;
  async function install(network = `192.0.2.${++networks}`) {
    const reporter = newReporter();
    const { rest } = callerOf(server.localUrl, { "x-forwarded-for": network });
    const { status } = await rest("POST", "/installs", { key: reporter.key });
    const sign = (fields) => reporter.report({ listingId: KETTLE, at: new Date(now()).toISOString(), ...fields });
    const send = async (signed) => (await rest("POST", "/reports", signed)).status;
    const stored = () => server.context.storage.tables.installs.get(reporter);
    return { key: reporter.key, status, sign, send, stored, report: (fields) => send(sign(fields)) };
  }
  async function list(id) {
    setPrice(id, "100.00");
    await trpc.listings.add.mutate({ url: id });
    await settled(id);
  }
  await list(KETTLE);
  await trpc.watches.create.mutate({ listingId: KETTLE, targetMinor: 9000 });
  shop.requests.length = 0;
  const checks = () => shop.requests.filter(({ path }) => path.startsWith("/dp/")).length;
  const skip = (time) => {
    skipped += time;
  };
  return { shop, trpc, install, list, setPrice, settled, checks, skip, latest, now };
}

test("a true report brings a check forward, and an alert follows at the price that the check read", async () => {
  const { trpc, install, setPrice, checks } = await reporting();
  setPrice(KETTLE, "85.00");
  expect(await (await install()).report({ priceMinor: 8400 })).toBe(200);
  await expect.poll(async () => (await trpc.alerts.list.query()).items).toMatchObject([{ priceMinor: 8500 }]);
  expect(checks()).toBe(1);
});

test("a thousand forged, replayed and false reports cause one check, and no point or alert", async () => {
  const { trpc, install, settled, checks } = await reporting();
  const installs = await Promise.all(Array.from({ length: 50 }, () => install()));
  const statuses = await Promise.all(
    installs.map(async ({ sign, send, report }, index) => {
      const seen = [];
      for (let round = 0; round < 5; round++) {
        const signed = sign({ priceMinor: 100 + round });
        seen.push(await send(signed), await send(signed));
        const other = sign({ priceMinor: 10_000 });
        seen.push(await send({ ...other, report: { ...other.report, priceMinor: 5 } }));
        seen.push(await send({ ...other, key: installs.at(index - 1).key }));
      }
      return [...seen, await report({ priceMinor: 8000 })];
    }),
  );
  for (const seen of statuses) expect(seen).toEqual([...Array(5).fill([200, 409, 403, 403]).flat(), 200]);
  await settled(KETTLE);
  expect(checks()).toBe(1);
  expect((await trpc.history.get.query({ id: KETTLE })).points).toMatchObject([{ priceMinor: 10_000 }]);
  expect((await trpc.alerts.list.query()).items).toEqual([]);
});

test("a listing has one turn in ten minutes, whoever reports it", async () => {
  const { install, settled, checks, skip } = await reporting();
  for (const [wait, expected] of [
    [0, 1],
    [9 * MINUTE, 1],
  ]) {
    skip(wait);
    await (await install()).report({ priceMinor: 8000 });
    await settled(KETTLE);
    expect(checks()).toBe(expected);
  }
});

test("a confirmed install waits less for its next check, and a contradicted one longer", async () => {
  const { install, list, setPrice, settled, checks, skip } = await reporting();
  for (const number of [2, 3, 4, 5]) await list(idOf(number));
  const [honest, liar] = [await install(), await install()];
  const causesCheck = async (sender, number) => {
    const before = checks();
    await sender.report({ listingId: idOf(number), priceMinor: 9500 });
    await settled(idOf(number));
    return checks() > before;
  };
  setPrice(idOf(2), "95.00");
  expect([await causesCheck(honest, 2), await causesCheck(liar, 3)]).toEqual([true, true]);
  expect(await causesCheck(honest, 4)).toBe(false);
  skip(3 * MINUTE);
  expect(await causesCheck(honest, 4)).toBe(true);
  skip(20 * MINUTE);
  expect(await causesCheck(liar, 5)).toBe(false);
  expect(await honest.stored()).toMatchObject({ confirmed: 1, contradicted: 0 });
  expect(await liar.stored()).toMatchObject({ confirmed: 0, contradicted: 1 });
});

test("a known, personal or foreign price causes no check, nor does a listing of another shop", async () => {
  const { shop, trpc, install, settled, latest } = await reporting();
  const { id: other } = await trpc.listings.add.mutate({ url: shop.set("teapot") });
  await settled(other);
  const { report, stored } = await install();
  const contexts = [{ coupon: true }, { memberPrice: true }, { deliveryCountry: "DE" }, { signedIn: true }];
  for (const fields of [
    { priceMinor: 10_000 },
    { currency: "EUR" },
    { series: "member" },
    { listingId: other },
    { listingId: "shop.example:abc" },
    ...contexts.map((context) => ({ context: { ...PLAIN_CONTEXT, ...context } })),
  ]) {
    expect(await report({ priceMinor: 8000, ...fields })).toBe(200);
    expect((await stored()).askedAt, JSON.stringify(fields)).toBe(0);
  }
  expect(await latest("shop.example:abc")).toBeUndefined();
  await report({ priceMinor: 8000, context: { ...PLAIN_CONTEXT, deliveryCountry: "US" } });
  expect((await stored()).askedAt).toBeGreaterThan(0);
});

test("unknown listings join the long tail, up to the server's limit, with one check between them", async () => {
  const { install, setPrice, settled, checks, latest, now } = await reporting({ LOWTIDE_DISCOVERIES: "5" });
  const { report } = await install();
  const ids = Array.from({ length: 8 }, (_, index) => idOf(10 + index));
  setPrice(ids[0], "20.00");
  for (const listingId of ids) await report({ listingId, priceMinor: 1 });
  await settled(ids[0]);
  const [first, ...records] = await Promise.all(ids.map(latest));
  expect(first.series.new.priceMinor).toBe(2000);
  expect(records.slice(4)).toEqual([undefined, undefined, undefined]);
  for (const { nextCheckAt, series } of records.slice(0, 4)) {
    expect(series).toEqual({});
    expect(nextCheckAt).toBeGreaterThan(now() + HOUR / 2);
    expect(nextCheckAt).toBeLessThan(now() + DAY);
  }
  expect(checks()).toBe(1);
});

test("a wrong clock, an unknown key, a further field and too many calls are refused", async () => {
  const { install, now } = await reporting();
  const { report, send, sign } = await install();
  for (const off of [-6 * MINUTE, 6 * MINUTE]) {
    expect(await report({ priceMinor: 1, at: new Date(now() + off).toISOString() })).toBe(400);
  }
  expect(await send(newReporter().report({ listingId: KETTLE, priceMinor: 1 }))).toBe(404);
  expect(await send(sign({ priceMinor: 1, url: "https://www.amazon.com/" }))).toBe(400);

  const statuses = [];
  for (let sent = 0; sent < 31; sent++) statuses.push(await report({ priceMinor: 10_000 }));
  expect(statuses).toEqual([...Array(30).fill(200), 429]);

  const crowd = [];
  for (let made = 0; made < 21; made++) crowd.push(await install("198.51.100.7"));
  expect(crowd.map(({ status }) => status)).toEqual([...Array(20).fill(200), 429]);
  const flood = await Promise.all(
    Array.from({ length: 301 }, (_, at) => crowd[at % 20].report({ priceMinor: 10_000 })),
  );
  expect(flood.filter((status) => status === 429)).toHaveLength(1);
});
