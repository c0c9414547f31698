import { expect, test } from "vitest";
import { SECRET, serveBestBuy } from "./retailer-stand-ins.ts";
import { priceOf, sourceBench } from "./source-bench.ts";

const urlOf = (sku) => `https://www.bestbuy.com/site/thing/${sku}.p?skuId=${sku}`;
const product = (sku, rest = {}) => ({ sku, name: "Thing", salePrice: 19.99, onlineAvailability: true, ...rest });

test("reads a hundred listings in one call", async () => {
  const bench = await sourceBench({ LOWTIDE_BEST_BUY_KEY: SECRET });
  const limits = bench.sources.limits("bestbuy.com");
  expect(limits).toEqual({ bucket: "best-buy-api", callsPerSecond: 5, callsPerDay: 50_000, batchSize: 100 });
  const skus = Array.from({ length: 100 }, (_, index) => 6_000_001 + index);
  serveBestBuy(bench, skus, skus.map((sku) => product(sku, { salePrice: sku % 1000 })).reverse());
  const results = await bench.checkAll(skus.map(urlOf));
  expect(results.map((result) => priceOf(result))).toEqual(skus.map((sku) => sku % 1000));
  expect(bench.asked()).toHaveLength(1);
});

test("tells stock and condition, and leaves to the page what the API lacks", async () => {
  const bench = await sourceBench({ LOWTIDE_BEST_BUY_KEY: SECRET });
  const skus = [6000001, 6000002, 6000003];
  serveBestBuy(bench, skus, [
    product(6000001, { onlineAvailability: false }),
    product(6000002, { condition: "Refurbished" }),
  ]);
  const [soldOut, refurbished] = await bench.checkAll(skus.map(urlOf));
  expect(soldOut.reading.offers.new).toMatchObject({ availability: "out_of_stock", currency: "USD" });
  expect(Object.keys(refurbished.reading.offers)).toEqual(["used"]);
  expect(bench.asked().slice(1)).toEqual(["/site/6000003.p?skuId=6000003"]);
  bench.state.now += 1000;
  await bench.check("https://www.bestbuy.com/product/thing/J3ZYG2C7KS");
  expect(bench.asked()).toEqual(["/product/-/J3ZYG2C7KS"]);
});

test.each([
  [SECRET, { status: 403, body: "<h1>Account Over Queries Per Second Limit</h1>" }, "throttled"],
  [SECRET, { status: 503 }, "unreachable"],
  [SECRET, { failure: { redirect: "https://elsewhere.example/" } }, "unreachable"],
  ["wrong-key", undefined, "blocked"],
])("with key %s, %j is %s, and the key is not shown", async (key, fault, reason) => {
  const bench = await sourceBench({ LOWTIDE_BEST_BUY_KEY: key });
  serveBestBuy(bench, [6000001], [product(6000001)]).fault = fault;
  const result = await bench.check(urlOf(6000001));
  expect(result.reason).toBe(reason);
  expect(result.detail).not.toContain(key);
  expect(bench.asked()).toHaveLength(1);
});
