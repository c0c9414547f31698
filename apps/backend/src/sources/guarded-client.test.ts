import { brotliCompressSync, gzipSync, zstdCompressSync } from "node:zlib";
import { afterEach, beforeEach, expect, test } from "vitest";
import { type FixtureShop, startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { createGuardedClient, type GuardedClient } from "./guarded-client.ts";
import { resolveShortLink } from "./resolve-short-link.ts";

let shop: FixtureShop;
let hidden: FixtureShop;
let client: GuardedClient;
beforeEach(async () => {
  [shop, hidden] = await Promise.all([startFixtureShop(), startFixtureShop()]);
  client = createGuardedClient({ allowHosts: [shop.host] }, shop.transport);
});
afterEach(() => Promise.all([client.close(), shop.close(), hidden.close()]));

test("names itself, and reuses its connection", async () => {
  const url = shop.set("kettle");
  for (let round = 0; round < 3; round++) {
    expect(await client.request({ url, headers: { "User-Agent": "Other" } })).toMatchObject({ status: 200 });
    await new Promise(setImmediate);
  }
  expect(shop.requests[0].headers["user-agent"]).toContain("Agent/Lowtide");
  expect(new Set(shop.requests.map(({ clientPort }) => clientPort)).size).toBe(1);
});

test("refuses a private address, by number, by name and after a redirect", async () => {
  const byName = hidden.origin.replace("127.0.0.1", "localhost");
  const refused = { outcome: "refused", message: expect.stringContaining("LOWTIDE_ALLOW_HOSTS") };
  for (const url of [hidden.origin, byName, hidden.origin.replace("127.0.0.1", "[::ffff:127.0.0.1]")]) {
    expect(await client.request({ url })).toEqual(refused);
    expect(await client.request({ url: shop.set("hop", { failure: { redirect: url } }) })).toEqual(refused);
    expect(await client.refusal(url)).toEqual(refused.message);
  }
  expect(hidden.requests).toEqual([]);
  expect(await client.refusal(shop.origin)).toBeNull();
  expect(await client.refusal("https://www.amazon.de/")).toBeNull();
});

test("refuses a redirect to another scheme", async () => {
  const url = shop.set("hop", { failure: { redirect: "ftp://shop.example/" } });
  expect(await client.request({ url })).toMatchObject({ outcome: "refused" });
});

test.each(["huge", "endless", "bomb"])("gives up on a body that is %s", async (failure) => {
  expect(await client.request({ url: shop.set("kettle", { failure }) })).toEqual({
    outcome: "too_large",
    message: expect.stringContaining("over 10 MB"),
  });
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["zstd", zstdCompressSync],
])("unpacks %s, and reports a broken body", async (coding, pack) => {
  const headers = { "content-encoding": coding };
  shop.serve("/good", { status: 503, headers, body: pack("hello") });
  shop.serve("/broken", { headers, body: "this was never packed" });
  expect(String((await client.request({ url: `${shop.origin}/good` })).body)).toBe("hello");
  expect(await client.request({ url: `${shop.origin}/broken` })).toMatchObject({ outcome: "unreachable" });
});

test("gives up on a shop that hangs, loops or is down, and keeps the query out of the message", async () => {
  const url = `${shop.set("kettle", { failure: "hang" })}?key=secret`;
  const hung = await client.request({ url, timeoutMs: 50 });
  shop.set("kettle", { failure: { redirect: url } });
  const looped = await client.request({ url });
  await shop.close();
  const down = await client.request({ url });
  expect([hung, looped, down].map(({ outcome }) => outcome)).toEqual([
    "timed_out",
    "too_many_redirects",
    "unreachable",
  ]);
  expect(JSON.stringify([hung, looped, down])).not.toContain("secret");
});

test("a redirect to another origin loses the credentials and the POST; one turned off is the answer", async () => {
  shop.serve("https://one.example/hook", { failure: { redirect: "https://two.example/café" } });
  const request = { url: "https://one.example/hook", method: "POST", headers: { Authorization: "a" }, body: "{}" };
  await client.request(request);
  expect(shop.requests.map(({ method, host, body, headers }) => [method, host, body, headers.authorization])).toEqual([
    ["POST", "one.example", "{}", "a"],
    ["GET", "two.example", "", undefined],
  ]);
  expect(await client.request({ ...request, redirects: false })).toMatchObject({ status: 302 });
});

test("a short link is followed until it names a listing, and no further", async () => {
  shop.serve("https://bit.ly/a", { failure: { redirect: "https://amzn.to/b" } });
  shop.serve("https://amzn.to/b", { failure: { redirect: "https://www.amazon.de/x/dp/B0C1234567?tag=x" } });
  shop.serve("https://amzn.to/search", { failure: { redirect: "https://www.amazon.de/s?k=kettle" } });
  expect(await resolveShortLink(client, "https://bit.ly/a")).toMatchObject({ listing: { id: "amazon.de:B0C1234567" } });
  expect(shop.requests.map(({ host }) => host)).toEqual(["bit.ly", "amzn.to"]);
  expect((await resolveShortLink(client, "https://amzn.to/search")).message).toMatch(/search page/);
  expect((await resolveShortLink(client, "https://amzn.to/dead")).message).toMatch(/answered 404/);
});
