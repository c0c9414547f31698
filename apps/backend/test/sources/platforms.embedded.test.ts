import { expect, test } from "vitest";
import { priceOf, REVIEW, sourceBench } from "./source-bench.ts";

const PAGE = "/products/kettle";
const SHOPIFY = "/products/kettle.js";
const WOO = "/wp-json/wc/store/v1/products/1";
const SIZES = [
  { id: 11, title: "Small", price: "20.00", inStock: true },
  { id: 12, title: "Large", price: "35.00", inStock: true },
];

test.each([
  ["shopify", SHOPIFY, "USD", "19.99"],
  ["shopify", SHOPIFY, "JPY", "1500"],
  ["woocommerce", WOO, "EUR", "19.99"],
  ["woocommerce", WOO, "KWD", "1.250"],
])("finds %s's JSON from the page, then reads %s alone (%s)", async (layout, path, currency, price) => {
  const { shop, check, asked } = await sourceBench();
  const url = shop.set("kettle", { layout, currency, price });
  expect(await check(url)).toMatchObject({ source: layout, calls: 2 });
  expect(asked()).toEqual([PAGE, path]);

  const again = await check(url);
  expect([priceOf(again), again.reading.offers.new.currency, again.hints]).toEqual([
    Number(price),
    currency,
    undefined,
  ]);
  expect((await check(shop.set("kettle", { inStock: false }))).reading.offers.new.availability).toBe("out_of_stock");
  expect(asked()).toEqual([path, path]);
});

test("a new Shopify amount is given the currency that the page has now", async () => {
  const { shop, check, asked } = await sourceBench();
  await check(shop.set("kettle", { layout: "shopify" }));
  asked();
  const { reading } = await check(shop.set("kettle", { price: "79.00", currency: "GBP" }));
  expect(reading.offers.new).toMatchObject({ price: "79.00", currency: "GBP", method: "shopify" });
  expect(asked()).toEqual([SHOPIFY, PAGE]);
});

test("reads the linked Shopify variant, and no other when it is gone", async () => {
  const { shop, check } = await sourceBench();
  const url = `${shop.set("kettle", { layout: "shopify", variants: SIZES })}?variant=12`;
  await check(url);
  const result = await check(url);
  expect([result.source, priceOf(result)]).toEqual(["shopify", 35]);
  shop.set("kettle", { variants: SIZES.slice(0, 1) });
  expect(await check(url)).toMatchObject({ reason: "gone" });
});

test("with no variant linked and several prices, the page decides", async () => {
  const { shop, check, asked } = await sourceBench();
  const url = shop.set("kettle", { layout: "shopify", variants: SIZES });
  expect(await check(url)).toMatchObject({ source: "page" });
  asked();
  expect(priceOf(await check(url))).toBe(20);
  expect(asked()).toEqual([PAGE]);
});

test.each(["shopify", "woocommerce"])("verifying a %s price brings in the page's methods", async (layout) => {
  const { shop, check } = await sourceBench();
  const url = shop.set("kettle", { layout });
  await check(url);
  const { reading, calls } = await check(url, { methods: [layout] });
  expect(reading.offers.new.otherEvidence.map(({ method }) => method)).toContain("structured-data");
  expect(calls).toBe(2);
});

const wooReply = (prices, type = "simple") => ({
  json: {
    name: "Kettle &#8211; steel",
    type,
    prices: { price: "10000", currency_code: "USD", currency_minor_unit: 2, price_range: null, ...prices },
    is_in_stock: true,
    is_purchasable: true,
  },
});

test.each([
  ["is before tax", wooReply({ price: "8403" })],
  ["is in another currency", wooReply({ currency_code: "EUR" })],
  ["has variations", wooReply({}, "variable")],
  ["is closed", { status: 401 }],
  ["is no JSON", "<h1>Welcome</h1>"],
])("JSON that %s gives way to the page, until a review finds it sound", async (_, reply) => {
  const { shop, state, check, asked } = await sourceBench();
  const url = shop.set("kettle", { layout: "woocommerce" });
  shop.serve(WOO, reply);
  const result = await check(url);
  expect([result.source, priceOf(result)]).toEqual(["page", 100]);
  asked();
  await check(url);
  expect(asked()).toEqual([PAGE]);

  shop.serve(WOO, wooReply({ price: "100", currency_minor_unit: 0 }));
  state.now = REVIEW;
  const reviewed = await check(url);
  expect([reviewed.source, priceOf(reviewed), reviewed.reading.title]).toEqual(["woocommerce", 100, "Kettle – steel"]);
});

test("JSON that robots.txt forbids is not fetched", async () => {
  const { shop, check, asked } = await sourceBench();
  shop.setRobots("User-agent: *\nDisallow: /wp-json/");
  expect(await check(shop.set("kettle", { layout: "woocommerce" }))).toMatchObject({ source: "page" });
  expect(asked()).toEqual([PAGE]);
});

test("throttled JSON is not made up for with the page; JSON that has vanished is", async () => {
  const { shop, check, asked } = await sourceBench();
  const url = shop.set("kettle", { layout: "shopify" });
  await check(url);
  asked();
  shop.serve(SHOPIFY, { status: 430 });
  expect(await check(url)).toMatchObject({ reason: "throttled" });
  expect(asked()).toEqual([SHOPIFY]);
  shop.serve(SHOPIFY, { status: 404 });
  expect(await check(url)).toMatchObject({ source: "page", calls: 2 });
});
