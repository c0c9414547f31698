import { HOUR } from "@lowtide/shared";
import { expect, test } from "vitest";
import { currentRates, ECB_RATES_URL } from "../../src/groups/exchange-rates.ts";
import { ecbRates } from "../support/ecb-rates.ts";
import { shopServer } from "../support/shop-server.ts";

const RATES = ecbRates("2030-01-31", { USD: "1.25", JPY: "160.00" });
const ratesRequests = ({ shop }) => shop.requests.filter(({ host }) => host.includes("ecb")).length;

async function watching(server, products) {
  const { trpc } = await server.addUser();
  const links = Object.entries(products).map(([slug, product]) => server.shop.set(slug, product));
  const { results } = await trpc.watches.addLinks.mutate({ links });
  const read = async () => (await trpc.watches.overview.query()).items.every(({ listing }) => listing.lastCheckedAt);
  await expect.poll(read).toBe(true);
  return { trpc, ids: results.map(({ watch }) => watch.listingId) };
}

test("the cheapest in stock is found at ECB rates, which are fetched once and only when needed", async () => {
  const server = await shopServer();
  server.shop.serve(ECB_RATES_URL, RATES);
  const { trpc, ids } = await watching(server, {
    dollar: { price: "100.00" },
    gone: { price: "10.00", inStock: false },
    euro: { price: "79.00", currency: "EUR" },
    yen: { price: "12900", currency: "JPY" },
    dirham: { price: "1.00", currency: "AED" },
  });
  const { id } = await trpc.groups.create.mutate({ name: "Kettle", listingIds: ids.slice(0, 2) });
  expect(await trpc.groups.get.query({ id })).toMatchObject({ ratesDate: null, members: [{ cheapest: true }, {}] });
  expect(ratesRequests(server)).toBe(0);

  await trpc.groups.edit.mutate({ id, add: ids });
  const ranking = async () => {
    const { currency, ratesDate, members } = await trpc.groups.get.query({ id });
    const rows = members.map((one) => [
      one.listing.title,
      one.priceMinor,
      one.comparedMinor,
      one.estimate,
      one.cheapest,
    ]);
    return { currency, ratesDate, rows };
  };
  expect(await ranking()).toEqual({
    currency: "USD",
    ratesDate: "2030-01-31",
    rows: [
      ["Euro", 7900, 9875, true, true],
      ["Dollar", 10_000, 10_000, false, false],
      ["Yen", 12_900, 10_078, true, false],
      ["Gone", null, null, false, false],
      ["Dirham", 100, null, false, false],
    ],
  });
  await trpc.groups.edit.mutate({ id, currency: "JPY" });
  expect((await ranking()).rows[0]).toEqual(["Euro", 7900, 12_640, true, true]);
  expect(ratesRequests(server)).toBe(1);
  await expect(trpc.groups.edit.mutate({ id, remove: ids.slice(1) })).rejects.toThrow("from 2 to 12");
});

test("stored rates serve other processes, and outlast an outage with their own date", async () => {
  const server = await shopServer({ roles: ["api"] });
  const after = (time) =>
    currentRates({ ...server.services, context: { ...server.context, now: () => Date.now() + time } });
  server.shop.serve(ECB_RATES_URL, "<html>Maintenance</html>");
  expect(await after(0)).toBeUndefined();
  server.shop.serve(ECB_RATES_URL, RATES);
  await after(0);
  server.shop.serve(ECB_RATES_URL, { status: 503 });
  expect([(await after(HOUR)).date, ratesRequests(server)]).toEqual(["2030-01-31", 2]);
  expect([(await after(7 * HOUR)).date, ratesRequests(server)]).toEqual(["2030-01-31", 3]);
});

test("a group is suggested for the user's own watches with one GTIN", async () => {
  const server = await shopServer();
  const gtins = { upc: "012345678905", ean: "0012345678905", third: "0012345678905", other: "4006381333931" };
  const products = Object.entries(gtins).map(([slug, gtin]) => [slug, { gtin }]);
  const { trpc, ids } = await watching(server, Object.fromEntries(products));
  const suggested = async (client = trpc) => (await client.groups.suggestions.query()).items;
  expect(await suggested()).toMatchObject([{ name: "Upc", listingIds: ids.slice(0, 3), groupId: null }]);
  expect(await suggested((await server.addUser()).trpc)).toEqual([]);
  const { id } = await trpc.groups.create.mutate({ name: "Kettle", listingIds: ids.slice(0, 2) });
  expect(await suggested()).toMatchObject([{ listingIds: [ids[2]], groupId: id }]);
  await trpc.groups.edit.mutate({ id, add: [ids[2]] });
  expect(await suggested()).toEqual([]);
});
