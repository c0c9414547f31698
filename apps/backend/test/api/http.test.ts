import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { request } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, refusal, testServer, tokenOf } from "../support/test-server.ts";

const apiOnly = { roles: ["api"] } as const;

test("another Host or Origin is refused by the setting's name, unless the call carries a token", async () => {
  const server = await testServer(apiOnly);
  const withHost = async (host, path = "/trpc/auth.status") => {
    const { statusCode, body } = await request(server.url + path, { headers: { host } });
    return [statusCode, (await body.text()).includes("LOWTIDE_PUBLIC_URL")];
  };
  expect(await withHost(`localhost:${server.port}`)).toEqual([200, false]);
  expect(await withHost("other.example")).toEqual([403, true]);
  expect(await withHost("other.example", "/healthz")).toEqual([200, false]);

  const browser = server.browser();
  await browser.trpc.auth.setUp.mutate({
    token: tokenOf(server.setupLink),
    email: "a@example.org",
    password: "long enough",
  });
  const cookie = [...browser.cookies][0].join("=");
  const from = (origin, headers) =>
    callerOf(server.url, { origin, ...headers }).rest("PATCH", "/me", { digestSeconds: 1 });
  expect((await from(`http://localhost:${server.port}`, { cookie })).status).toBe(200);
  for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
    expect(await from(origin, { cookie })).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining("LOWTIDE_PUBLIC_URL") },
    });
  }
  expect((await from("chrome-extension://abcdef", { cookie })).status).toBe(401);
  expect((await from("https://other.example", { cookie, authorization: "Bearer wrong" })).status).toBe(401);
  const { status, headers } = await from("https://other.example", {
    authorization: `Bearer ${(await server.addUser()).token}`,
  });
  expect([status, headers.get("access-control-allow-origin"), headers.has("access-control-allow-credentials")]).toEqual(
    [200, "*", false],
  );
  const preflight = await server.stranger.send("/api/v1/me", { method: "OPTIONS" });
  expect(preflight.headers.get("access-control-allow-headers")).toContain("authorization");
});

test("a request that cannot be read gets a 4xx that says why", async () => {
  const { send } = await (await testServer(apiOnly)).addUser();
  const answer = async (path, body?, type = "application/json") => {
    const response = await send(
      path,
      body === undefined ? {} : { method: "POST", body, headers: { "content-type": type } },
    );
    const reply = await response.json();
    return `${response.status} ${reply.message ?? reply.error.message}`;
  };
  const huge = JSON.stringify({ url: "x".repeat(1024 * 1024) });
  expect(await answer("/api/v1/listings", "{")).toMatch(/^400 .*JSON/);
  expect(await answer("/api/v1/listings", "[]")).toBe("400 The body must be a JSON object.");
  expect(await answer("/api/v1/listings", "")).toBe("400 url is missing.");
  expect(await answer("/api/v1/listings", "url=x", "text/plain")).toMatch(/^400 .*application\/json/);
  expect(await answer("/api/v1/listings/%E0%A4%A")).toMatch(/^400 /);
  expect(await answer("/api/v1/nothing")).toMatch(/^404 There is no GET \/api\/v1\/nothing/);
  expect(await answer("/trpc/listings.add", "{")).toMatch(/^400 /);
  expect(await answer("/trpc/nothing")).toMatch(/^404 /);
  expect(await answer("/api/v1/listings", huge)).toBe("413 The request's body is larger than 1 MB.");
  expect(await answer("/trpc/listings.add", huge)).toBe("413 The request's body is larger than 1 MB.");
});

test("an outage is a 503 with its cause, and a fault gives nothing away", async () => {
  const server = await testServer(apiOnly);
  const { rest, trpc } = await server.addUser();
  const range = vi.spyOn(server.context.storage.tables.watches, "range");
  range.mockRejectedValue(new StorageUnavailableError("The disk is full."));
  expect(await rest("GET", "/watches")).toMatchObject({ status: 503, body: { message: "The disk is full." } });
  await expect(trpc.watches.list.query()).rejects.toMatchObject(refusal(503, "The disk is full."));
  range.mockRejectedValue(new Error("SELECT secret"));
  expect(await rest("GET", "/watches")).toMatchObject({
    status: 500,
    body: { message: expect.not.stringContaining("secret") },
  });
  await expect(trpc.watches.list.query()).rejects.toMatchObject(refusal(500, "The server's log"));
});

test("each caller has a rate of its own, and a number of manual checks", async () => {
  const slow = await testServer({ ...apiOnly, environment: { LOWTIDE_API_RATE: "0.01" } });
  const [first, second] = [await slow.addUser(), await slow.addUser()];
  expect((await first.rest("GET", "/me")).status).toBe(200);
  const { status, headers, body } = await first.rest("GET", "/me");
  expect([status, Number(headers.get("retry-after")) > 0]).toEqual([429, true]);
  expect(body.message).toContain("LOWTIDE_API_RATE");
  await expect(first.trpc.me.get.query()).rejects.toMatchObject(refusal(429));
  expect((await second.rest("GET", "/me")).status).toBe(200);

  const server = await shopServer({ ...apiOnly, environment: { LOWTIDE_MANUAL_CHECKS: "2" } });
  const { rest } = await server.addUser();
  const { id } = (await rest("POST", "/listings", { url: server.shop.set("kettle") })).body;
  const checks = await Promise.all([1, 2, 3].map(() => rest("POST", `/listings/${encodeURIComponent(id)}/check`, {})));
  expect(checks.map((check) => check.status).sort()).toEqual([200, 200, 429]);
});

test("the web app is compressed, its assets are kept for good, and its routes get the page", async () => {
  const webRoot = mkdtempSync(join(tmpdir(), "lowtide-web-"));
  onTestFinished(() => rmSync(webRoot, { recursive: true }));
  const script = "console.log(1);".repeat(1000);
  mkdirSync(join(webRoot, "assets"));
  writeFileSync(join(webRoot, "assets", "app-1a2b.js"), script);
  writeFileSync(join(webRoot, "index.html"), "<title>App</title>");
  const { stranger, addUser } = await testServer({ ...apiOnly, webRoot });

  const asset = await stranger.send("/assets/app-1a2b.js");
  expect(Object.fromEntries(asset.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect(await asset.text()).toBe(script);
  expect((await stranger.send("/assets/gone.js")).status).toBe(404);
  for (const path of ["/", "/listings/amazon.de%3AB0C1234567", "/setup"]) {
    const page = await stranger.send(path);
    expect([page.status, await page.text(), page.headers.get("cache-control")]).toEqual([
      200,
      "<title>App</title>",
      "no-cache",
    ]);
    expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
    expect(page.headers.has("strict-transport-security")).toBe(false);
  }
  expect((await (await addUser()).rest("GET", "/me")).headers.get("cache-control")).toBe("no-store");
});
