import { expect, test } from "vitest";
import { SECRET, serveEbay } from "./retailer-stand-ins.ts";
import { priceOf, sourceBench } from "./source-bench.ts";

const LINK = "https://www.ebay.co.uk/itm/123456789012";
const ITEM = {
  price: { value: "24.50", currency: "GBP" },
  buyingOptions: ["FIXED_PRICE", "BEST_OFFER"],
  conditionId: "1000",
  estimatedAvailabilities: [{ estimatedAvailabilityStatus: "LIMITED_STOCK" }],
};

async function ebayBench(secret = SECRET) {
  const bench = await sourceBench({ LOWTIDE_EBAY_CLIENT_ID: "me", LOWTIDE_EBAY_CLIENT_SECRET: secret });
  return { ...bench, api: serveEbay(bench) };
}

test("all marketplaces share one quota", async () => {
  const { sources } = await ebayBench();
  expect(sources.limits("ebay.de")).toMatchObject({ bucket: "ebay-api", callsPerDay: 5000, batchSize: 1 });
  expect(sources.limits("ebay.com")).toEqual(sources.limits("ebay.de"));
});

test.each([
  [{}, { new: { price: "24.50", currency: "GBP", availability: "in_stock" } }],
  [{ conditionId: "3000" }, { used: { price: "24.50" } }],
  [
    { estimatedAvailabilities: [{ estimatedAvailabilityStatus: "OUT_OF_STOCK" }] },
    { new: { availability: "out_of_stock" } },
  ],
  [{ buyingOptions: ["AUCTION"] }, { new: { price: null, noOfferReason: expect.stringContaining("Buy It Now") } }],
  [
    { itemEndDate: "2029-12-31T00:00:00.000Z" },
    { new: { price: null, noOfferReason: expect.stringContaining("ended") } },
  ],
  [
    { price: { ...ITEM.price, convertedFromValue: "30.00", convertedFromCurrency: "USD" } },
    { new: { price: "30.00", currency: "USD" } },
  ],
])("reads an item with %j", async (changes, offers) => {
  const { api, check } = await ebayBench();
  api.items.set("v1|123456789012|0", { ...ITEM, ...changes });
  expect(await check(LINK)).toMatchObject({ source: "ebay-api", reading: { offers } });
});

test("reads the linked variation, asks for one when none is linked, and renews a revoked token", async () => {
  const { api, check } = await ebayBench();
  api.items.set("v1|123456789012|555", ITEM);
  expect(await check(LINK)).toMatchObject({ reason: "unreadable", detail: expect.stringContaining("variations") });
  api.tokens.expiries.set("token-0", 0);
  expect(priceOf(await check(`${LINK}?var=555`))).toBe(24.5);
});

test.each([
  [undefined, "gone"],
  [[404, 11004], "unreadable"],
  [[429, 2001], "throttled"],
  [[500, 11000], "unreachable"],
  [[403, 1100], "blocked"],
])("the error %j is %s", async (fault, reason) => {
  const { api, check } = await ebayBench();
  api.fault = fault;
  expect(await check(LINK)).toMatchObject({ reason });
});

test("a marketplace that the API lacks is read from its page", async () => {
  const { check, asked } = await ebayBench();
  await check("https://www.ebay.pl/itm/123456789012");
  expect(asked().at(-1)).toBe("/itm/123456789012");
});

test("refused credentials count against no listing", async () => {
  expect(await (await ebayBench("wrong")).check(LINK)).toMatchObject({ reason: "blocked" });
});
