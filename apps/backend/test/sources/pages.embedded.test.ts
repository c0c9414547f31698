import { DAY } from "@lowtide/shared";
import { describe, expect, test } from "vitest";
import { BLOCK_PAGE } from "../../../../e2e/fixture-shop/pages.ts";
import { amazonPage, priceOf, REVIEW, START, sourceBench } from "./source-bench.ts";

const AMAZON = "https://www.amazon.com/dp/B0C1234567";

test.each(["default", "visible-only", "structured-only", "changed", "add-on"])(
  "reads the %s layout in one request, with nothing to remember",
  async (layout) => {
    const { shop, check, asked } = await sourceBench();
    const result = await check(shop.set("kettle", { layout, price: "299.00" }));
    expect(priceOf(result)).toBe(299);
    expect(Object.keys(result)).toEqual(["outcome", "source", "reading"]);
    expect(asked()).toEqual(["/products/kettle"]);
  },
);

test.each([
  [{ status: 404 }, { reason: "gone" }],
  [{ status: 410 }, { reason: "gone" }],
  ["soft-404", { reason: "gone" }],
  [{ redirect: "/" }, { reason: "gone" }],
  [{ redirect: "/en-gb/" }, { reason: "gone" }],
  [{ redirect: "/search?q=kettle" }, { reason: "gone" }],
  [{ redirect: "/products/toaster" }, { reason: "gone", detail: expect.stringContaining("another product") }],
  [{ status: 403 }, { reason: "blocked" }],
  ["block-page", { reason: "blocked" }],
  [{ redirect: "/captcha?back=1" }, { reason: "blocked" }],
  [
    { status: 429, retryAfter: "120" },
    { reason: "throttled", retryAfterMs: 120_000 },
  ],
  [
    { status: 503, retryAfter: "5" },
    { reason: "throttled", retryAfterMs: 5000 },
  ],
  [{ status: 500 }, { reason: "unreachable" }],
  ["endless", { reason: "unreadable", detail: expect.stringContaining("too large") }],
  [{ redirect: "/products/kettle" }, { reason: "unreadable", detail: expect.stringContaining("redirected") }],
  [{ redirect: "ftp://shop.example/kettle" }, { reason: "disallowed" }],
])("a product that answers %j is a failed check", async (failure, expected) => {
  const { shop, check } = await sourceBench();
  shop.set("toaster", { price: "5.00" });
  expect(priceOf(await check(shop.set("kettle")))).toBe(100);
  expect(await check(shop.set("kettle", { failure }))).toMatchObject({ outcome: "failed", ...expected });
});

test.each([
  [{ status: 503, body: BLOCK_PAGE }, "blocked"],
  [{ status: 202, headers: { "x-amzn-waf-action": "challenge" } }, "blocked"],
  [{ headers: { "content-type": "application/pdf" }, body: "%PDF" }, "unreadable"],
  [{ failure: { redirect: "/dp/B0C7654321" } }, "gone"],
  [{ failure: { redirect: "/s?k=kettle" } }, "gone"],
  [{ failure: { redirect: "/ap/signin" } }, "blocked"],
])("an Amazon page that answers %j is %s", async (reply, reason) => {
  const { shop, check } = await sourceBench();
  shop.serve(AMAZON, reply);
  expect(await check(AMAZON)).toMatchObject({ reason });
});

test("a private address is disallowed, with the setting that allows it", async () => {
  const { shop, check } = await sourceBench({ LOWTIDE_ALLOW_HOSTS: "" });
  const result = await check(shop.set("kettle"));
  expect(result).toMatchObject({ reason: "disallowed", detail: expect.stringContaining("LOWTIDE_ALLOW_HOSTS") });
  expect(shop.requests).toEqual([]);
});

test("a product that moves is followed, also when it is renamed later, and each hop is counted", async () => {
  const { shop, check } = await sourceBench();
  const url = shop.set("kettle");
  const first = await check(url);
  shop.set("kettle", { failure: { redirect: shop.set("steel-kettle", { title: "Kettle", price: "90.00" }) } });
  const moved = await check(url);
  expect([priceOf(moved), moved.calls, moved.reading.listingId]).toEqual([90, 2, first.reading.listingId]);
  shop.set("steel-kettle", { title: "Steel kettle" });
  expect(priceOf(await check(url))).toBe(90);
});

test("a redirect that drops the variant is not followed to the default variant's price", async () => {
  const { shop, check } = await sourceBench();
  const url = `${shop.set("kettle")}?size=large`;
  await check(url);
  shop.serve("/products/kettle", { failure: { redirect: shop.set("any-kettle", { title: "Kettle" }) } });
  expect(await check(url)).toMatchObject({ reason: "gone" });
});

describe("robots.txt", () => {
  test.each([
    ["User-agent: *\nDisallow: /products", false],
    ["\ufeffUser-agent: *\r\nDisallow: /*tle$", false],
    ["User-agent: *\nDisallow: /\nAllow: /products/", true],
    ["User-agent: *\nDisallow: /\n\nUser-agent: LOWTIDE\nDisallow:", true],
    ["User-agent: *\nAllow: /\n\nUser-agent: Agent/Lowtide\nUser-agent: other\nDisallow: /", false],
    ["User-agent: *\nDisallow: /cart\nUser-agent: other\nDisallow: /", true],
    ["User-agent: lowtide\nDisallow: /a\nUser-agent: other\nAllow: /\nUser-agent: lowtide\nDisallow: /p", false],
    [{ status: 403 }, true],
  ])("%j allows the page: %s", async (robots, allowed) => {
    const { shop, check, asked } = await sourceBench();
    shop.setRobots(robots);
    const result = await check(shop.set("kettle"));
    expect([result.reason, asked().length]).toEqual(allowed ? [undefined, 1] : ["disallowed", 0]);
  });

  test("a file of countless agents and rules is still read", async () => {
    const { shop, check } = await sourceBench();
    shop.setRobots(`${"User-agent: *\n".repeat(18_000)}${"Allow: /x\n".repeat(18_000)}Disallow: /products`);
    expect(await check(shop.set("kettle"))).toMatchObject({ reason: "disallowed" });
  });

  test("is fetched once for a herd, and again after a day", async () => {
    const { shop, state, check } = await sourceBench();
    const urls = ["a", "b", "c"].map((slug) => shop.set(slug));
    await Promise.all(urls.map((url) => check(url)));
    expect(shop.requests.filter(({ path }) => path === "/robots.txt")).toHaveLength(1);
    shop.setRobots("User-agent: *\nDisallow: /");
    expect(priceOf(await check(urls[0]))).toBe(100);
    state.now += DAY;
    expect(await check(urls[0])).toMatchObject({ reason: "disallowed" });
  });

  test("while it fails nothing is fetched, unless an older copy allows it", async () => {
    const { shop, state, check, asked } = await sourceBench();
    const url = shop.set("kettle");
    shop.setRobots({ status: 500 });
    expect(await check(url)).toMatchObject({ reason: "unreachable" });
    shop.setRobots({ failure: { status: 429, retryAfter: "7" } });
    expect(await check(url)).toMatchObject({ reason: "throttled", retryAfterMs: 7000 });
    expect(asked()).toEqual([]);
    shop.setRobots("");
    await check(url);
    shop.setRobots({ status: 500 });
    state.now += DAY;
    expect(priceOf(await check(url))).toBe(100);
  });

  test("binds every hop of a redirect", async () => {
    const { shop, check, asked } = await sourceBench();
    shop.serve("https://other.example/robots.txt", "User-agent: *\nDisallow: /");
    const url = shop.set("kettle", { failure: { redirect: "https://other.example/products/kettle" } });
    expect(await check(url)).toMatchObject({ reason: "disallowed", detail: expect.stringContaining("other.example") });
    expect(asked()).toHaveLength(1);
  });
});

describe("conditional requests", () => {
  const wasConditional = (shop) => "if-none-match" in shop.requests.at(-1).headers;
  const pageAt = (price) => `<h1>Kettle</h1><script type="application/ld+json">
{"@type":"Product","name":"Kettle","offers":{"@type":"Offer","price":"${price}","priceCurrency":"USD"}}</script>`;

  test("an unchanged page gives the same reading, and no write", async () => {
    const { shop, check } = await sourceBench();
    const url = shop.set("kettle", { etag: true });
    const { reading } = await check(url);
    expect(await check(url)).toEqual({ outcome: "read", source: "page", reading });
    expect(wasConditional(shop)).toBe(true);
    expect(priceOf(await check(shop.set("kettle", { price: "80.00" })))).toBe(80);
    expect(priceOf(await check(url))).toBe(80);
  });

  test("none is made to verify a price, or once the rules have changed", async () => {
    const { shop, state, check } = await sourceBench();
    const url = shop.set("kettle", { etag: true });
    await check(url);
    await check(url, { methods: ["structured-data"] });
    expect(wasConditional(shop)).toBe(false);
    state.readerVersion = "second";
    await check(url);
    expect(wasConditional(shop)).toBe(false);
    await check(url);
    expect(wasConditional(shop)).toBe(true);
  });

  test("a validator that is new each time causes no write", async () => {
    const { shop, check } = await sourceBench();
    shop.serve("/kettle", () => ({ body: pageAt(100), headers: { etag: `"${shop.requests.length}"` } }));
    await check(`${shop.origin}/kettle`);
    expect(await check(`${shop.origin}/kettle`)).not.toHaveProperty("hints");
  });

  test("a date that stays while the price moves is found out, and never used again", async () => {
    const { shop, state, check } = await sourceBench();
    let price = 100;
    const headers = { "last-modified": "Mon, 01 Jan 2024 00:00:00 GMT" };
    shop.serve("/kettle", (request) =>
      request.headers["if-modified-since"] ? { status: 304 } : { body: pageAt(price), headers },
    );
    const url = `${shop.origin}/kettle`;
    await check(url);
    await check(url);
    expect(shop.requests.at(-1).headers["if-modified-since"]).toBe(headers["last-modified"]);
    [price, state.now] = [90, REVIEW];
    expect(priceOf(await check(url))).toBe(90);
    [price, state.now] = [80, START];
    expect(priceOf(await check(url))).toBe(80);
  });
});

describe("verifying an Amazon price", () => {
  async function verifyWith(mobileReply) {
    const { shop, check } = await sourceBench();
    shop.serve(AMAZON, amazonPage("B0C1234567", "9.99"));
    shop.serve("https://www.amazon.com/gp/aw/d/B0C1234567", mobileReply);
    const { method } = (await check(AMAZON)).reading.offers.new;
    return check(AMAZON, { methods: [method] });
  }

  test("asks the mobile page", async () => {
    const { reading, calls } = await verifyWith(amazonPage("B0C1234567", "99.99", "mobile"));
    expect([reading.offers.new.otherEvidence, calls]).toEqual([[{ method: "mobile-page", price: "99.99" }], 2]);
  });

  test.each([
    ["the desktop layout again", amazonPage("B0C1234567", "9.99")],
    ["another product", amazonPage("B0C7654321", "9.99", "mobile")],
    ["no page", { status: 404 }],
  ])("takes %s for no evidence", async (_, reply) => {
    expect((await verifyWith(reply)).reading.offers.new.otherEvidence).toEqual([]);
  });
});
