import { HOUR } from "@lowtide/shared";
import { expect, test } from "vitest";
import { SECRET, serveAmazon } from "./retailer-stand-ins.ts";
import { amazonPage, priceOf, sourceBench } from "./source-bench.ts";

const ASIN = "B0C1234567";
const urlOf = (asin) => `https://www.amazon.com/dp/${asin}`;
const offer = (amount, rest = {}) => ({
  price: { money: { amount, currency: "USD" } },
  availability: { type: "IN_STOCK" },
  condition: { value: "New" },
  ...rest,
});

async function amazonBench(environment = {}) {
  const settings = {
    LOWTIDE_AMAZON_CREDENTIAL_ID: "me",
    LOWTIDE_AMAZON_CREDENTIAL_SECRET: SECRET,
    LOWTIDE_AMAZON_CREDENTIAL_VERSION: "3.1",
    LOWTIDE_AMAZON_PARTNER_TAGS: "www.Amazon.com = mine-20, amazon.ca=mine-21",
    ...environment,
  };
  const bench = await sourceBench(settings);
  const api = serveAmazon(bench, settings.LOWTIDE_AMAZON_CREDENTIAL_VERSION);
  api.items.set(ASIN, [offer(59.49)]);
  return { ...bench, api };
}

test("is off without credentials, and for a marketplace with no tag", async () => {
  const pages = { callsPerSecond: 1000, batchSize: 1 };
  expect((await sourceBench()).sources.limits("amazon.com")).toEqual({ bucket: "amazon.com", ...pages });
  const { sources } = await amazonBench();
  expect(sources.limits("amazon.de")).toEqual({ bucket: "amazon.de", ...pages });
  expect(sources.limits("amazon.ca")).toEqual({
    bucket: "amazon-api",
    callsPerSecond: 1,
    callsPerDay: 8640,
    batchSize: 10,
  });
  await expect(amazonBench({ LOWTIDE_AMAZON_PARTNER_TAGS: "" })).rejects.toThrow("Set LOWTIDE_AMAZON_PARTNER_TAGS too");
});

test.each(["3.1", "2.2"])("reads ten listings in one call, with credentials of version %s", async (version) => {
  const { api, checkAll, asked } = await amazonBench({ LOWTIDE_AMAZON_CREDENTIAL_VERSION: version });
  const prices = Array.from({ length: 10 }, (_, index) => index + 1);
  const asins = prices.map((price) => `B0C00000${price + 10}`);
  for (const [index, asin] of asins.entries()) api.items.set(asin, [offer(prices[index])]);
  const results = await checkAll(asins.map(urlOf));
  expect(results.map((result) => priceOf(result))).toEqual(prices);
  expect(results[0]).toMatchObject({ source: "amazon-api", reading: { listingId: `amazon.com:${asins[0]}` } });
  expect(asked()).toHaveLength(2);
});

test("sorts offers into new, members' and used, whatever comes first", async () => {
  const { api, check } = await amazonBench();
  api.items.set(ASIN, [
    offer(30, { type: "SUBSCRIBE_AND_SAVE" }),
    offer(35.99, { dealDetails: { accessType: "PRIME_EXCLUSIVE" }, isBuyBoxWinner: true }),
    offer(20, { condition: { value: "Used" } }),
    offer(40, { availability: { type: "OUT_OF_STOCK" } }),
    offer(45.99),
  ]);
  const result = await check(urlOf(ASIN));
  expect(["new", "member", "used"].map((series) => priceOf(result, series))).toEqual([45.99, 35.99, 20]);
});

test("an early-access deal is for members until it opens to all", async () => {
  const { api, state, check } = await amazonBench();
  const startTime = new Date(state.now).toISOString();
  const dealDetails = { accessType: "PRIME_EARLY_ACCESS", startTime, earlyAccessDurationInMilliseconds: 1_800_000 };
  api.items.set(ASIN, [offer(30, { dealDetails })]);
  expect((await check(urlOf(ASIN))).reading.offers).toMatchObject({ new: { price: null }, member: { price: "30" } });
  state.now += 1_800_000;
  expect(priceOf(await check(urlOf(ASIN)))).toBe(30);
});

test.each([
  [[], { price: null, noOfferReason: expect.any(String) }],
  [[offer(1, { price: undefined, violatesMAP: true })], { price: null, noOfferReason: expect.any(String) }],
  [[offer(1, { price: undefined, availability: { type: "OUT_OF_STOCK" } })], { availability: "out_of_stock" }],
])("offers %j are a gap", async (offers, expected) => {
  const { api, check } = await amazonBench();
  api.items.set(ASIN, offers);
  expect((await check(urlOf(ASIN))).reading.offers.new).toMatchObject(expected);
});

test("in a partial failure the rest is read, and pages fill in at the pace of pages", async () => {
  const { shop, api, checkAll } = await amazonBench({ LOWTIDE_SITE_RATE: "0.001" });
  const hidden = ["B0HIDDEN01", "B0HIDDEN02"];
  for (const asin of hidden) {
    api.items.set(asin, "ItemNotAccessible");
    shop.serve(urlOf(asin), amazonPage(asin, "12.00"));
  }
  const [unknown, known, ...byPage] = await checkAll(["B0UNKNOWN1", ASIN, ...hidden].map(urlOf));
  expect([unknown.reason, priceOf(known)]).toEqual(["gone", 59.49]);
  expect(byPage.map((result) => result.source ?? result.reason).sort()).toEqual(["page", "unreachable"]);
});

test("the page is a suspect price's second method; a blocked page rests, and does not slow the API", async () => {
  const { shop, check, asked } = await amazonBench({ LOWTIDE_SITE_RATE: "0.001" });
  const verify = { methods: ["amazon-api"] };
  shop.serve(urlOf(ASIN), { status: 403 });
  expect(priceOf(await check(urlOf(ASIN), verify))).toBe(59.49);
  asked();
  await check(urlOf(ASIN), verify);
  expect(asked()).toEqual(["/catalog/v1/getItems"]);

  const open = await amazonBench();
  open.shop.serve(urlOf(ASIN), amazonPage(ASIN, "59.49"));
  expect((await open.check(urlOf(ASIN), verify)).reading.offers.new.otherEvidence).toMatchObject([{ price: "59.49" }]);
});

test("calls share one token, which is renewed before it ends and when it is revoked", async () => {
  const { api, state, check } = await amazonBench();
  await Promise.all([1, 2, 3].map(() => check(urlOf(ASIN))));
  expect(api.tokens.expiries.size).toBe(1);
  state.now += HOUR - 1000;
  expect(await check(urlOf(ASIN))).not.toHaveProperty("calls");
  expect(api.tokens.expiries.size).toBe(2);
  api.tokens.expiries.set("token-1", 0);
  expect(await check(urlOf(ASIN))).toMatchObject({ outcome: "read", calls: 2 });
});

test.each([
  [
    { status: 429, headers: { "retry-after": "3" }, json: {} },
    { reason: "throttled", retryAfterMs: 3000 },
  ],
  [{ status: 500, json: { type: "InternalServerException" } }, { reason: "unreachable" }],
  [{ body: "<html>" }, { reason: "unreachable" }],
  [
    { status: 400, json: { reason: "InvalidPartnerTag" } },
    { reason: "blocked", detail: expect.stringContaining("InvalidPartnerTag") },
  ],
  [{ status: 403, json: { reason: "AssociateNotEligible" } }, { reason: "blocked" }],
  [{ status: 401, json: { reason: "InvalidToken" } }, { reason: "blocked" }],
])("a call that fails with %j counts against no listing", async (fault, expected) => {
  const { api, checkAll } = await amazonBench();
  api.fault = fault;
  expect(await checkAll([ASIN, "B0C7654321"].map(urlOf))).toMatchObject([expected, expected]);
});

test("refused credentials are named as the cause, and not quoted", async () => {
  const { check } = await amazonBench({ LOWTIDE_AMAZON_CREDENTIAL_SECRET: "wrong-secret" });
  const { reason, detail } = await check(urlOf(ASIN));
  expect([reason, detail]).toEqual(["blocked", expect.stringMatching(/invalid_client.*credentials/)]);
  expect(detail).not.toContain("wrong-secret");
});
