import { DAY } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { tell } from "../../src/notify/notices.ts";
import { shopServer } from "../support/shop-server.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";

async function shopper(options = {}, product = {}) {
  const server = await shopServer(options);
  const user = await server.addUser();
  const { id: listingId } = (await user.rest("POST", "/listings", { url: server.shop.set("kettle", product) })).body;
  const path = `/listings/${encodeURIComponent(listingId)}`;
  const get = async (address) => (await user.rest("GET", address)).body;
  async function show(changes) {
    server.shop.set("kettle", changes);
    await user.rest("POST", `${path}/check`, {});
    await expect.poll(async () => (await get(path)).checking).toBe(false);
    return get(path);
  }
  const watch = (terms) => user.rest("POST", "/watches", { listingId, ...terms });
  await expect.poll(async () => (await get(path)).checking).toBe(false);
  return { ...server, ...user, listingId, path, get, show, watch };
}

test("a listing shows its published price, a gap, a failure, and an unconfirmed price apart", async () => {
  const { get, path, show, stranger } = await shopper();
  const inStock = { priceMinor: 10_000, availability: "in_stock", gap: null, stale: false };
  expect(await get(path)).toMatchObject({ title: "Kettle", currency: "USD", failure: null, offers: { new: inStock } });
  expect((await stranger.rest("GET", path)).status).toBe(401);

  const gap = { priceMinor: null, availability: "out_of_stock", gap: "out_of_stock", lastPriceMinor: 10_000 };
  expect((await show({ inStock: false })).offers.new).toMatchObject(gap);
  await show({ inStock: true });
  const doubted = await show({ price: "1.00", layout: "visible-only" });
  expect(doubted).toMatchObject({ offers: { new: inStock }, unconfirmed: { new: { priceMinor: 100 } } });
  expect((await show({ failure: { status: 404 } })).failure).toMatchObject({
    reason: "gone",
    detail: expect.any(String),
  });
});

test("a price that has gone unchecked for too long is not offered", async () => {
  let ahead = 0;
  const { get, path, shop } = await shopper({ now: () => Date.now() + ahead });
  shop.fail({ status: 404 });
  ahead = 10 * DAY;
  const stale = { priceMinor: null, gap: "unchecked", stale: true, lastPriceMinor: 10_000 };
  expect((await get(path)).offers.new).toMatchObject(stale);
});

test("a stranger can read a supported site's listing, and cannot tell which others exist", async () => {
  const server = await shopServer({ roles: ["api"] });
  const { rest } = await server.addUser();
  const { body } = await rest("POST", "/listings", { url: "Look! https://www.amazon.de/x/dp/B0C1234567?tag=a" });
  expect(body.id).toBe("amazon.de:B0C1234567");
  const statusOf = async (id) => (await server.stranger.rest("GET", `/listings/${id}`)).status;
  const ids = ["amazon.de%3AB0C1234567", "amazon.de:B0C1234567", "amazon.de%3AB0C7654321", "shop.example%3Aabc"];
  expect(await Promise.all(ids.map(statusOf))).toEqual([200, 200, 404, 401]);
});

test("a watch is PENDING until the matcher has judged that version", async () => {
  const { watch, get } = await shopper({ roles: ["api", "checker"] });
  const { body } = await watch({ kind: "under", targetMinor: 9000 });
  expect([body.state, (await get(`/watches/${body.id}`)).state]).toEqual(["PENDING", "PENDING"]);
});

test("a watch takes a typed target, or else the user's default rule", async () => {
  const { watch, get, rest } = await shopper({}, { price: "1500.00", currency: "EUR" });
  const judged = async (terms) => {
    const { id } = (await watch(terms)).body;
    await expect.poll(async () => (await get(`/watches/${id}`)).state).not.toBe("PENDING");
    return get(`/watches/${id}`);
  };
  for (const target of ["1.299,90", "1,299.90"]) {
    expect(await judged({ target })).toMatchObject({ kind: "under", targetMinor: 129_990, state: "ARMED" });
  }
  expect(await judged({})).toMatchObject({ kind: "percent", percent: 10, targetMinor: 135_000 });
  await rest("PATCH", "/me", { defaultRule: { kind: "percent", percent: 20, againPercent: 5 } });
  const { id, ...byRule } = await judged({});
  expect(byRule).toMatchObject({ targetMinor: 120_000, againPercent: 5 });
  await rest("PATCH", `/watches/${id}`, { kind: "under", target: "€ 1 600", againPercent: null });
  await expect
    .poll(() => get(`/watches/${id}`))
    .toMatchObject({ state: "MET", targetMinor: 160_000, againPercent: null });
});

test("bad input is refused with its cause, and stores nothing", async () => {
  const { watch, get, rest, shop } = await shopper();
  const add = (path) => rest("POST", "/listings", { url: `http://${shop.host}${path}` });
  expect((await add("/en/search?type=product&q=kettle")).body.message).toContain("a search page");
  expect((await add("/search/kettle-17?q=kettle")).status).toBe(200);
  const cases = [
    [{ kind: "under", targetMinor: 0 }, "targetMinor must be a whole number"],
    [{ kind: "under", targetMinor: "abc" }, "targetMinor must be a whole number"],
    [{ kind: "under", targetMinor: 19.99 }, "targetMinor must be a whole number"],
    [{ kind: "under" }, "targetMinor must be"],
    [{ target: "abc" }, "is not a price"],
    [{ target: "20 €" }, "is not in USD"],
    [{ target: "20", targetMinor: 2000 }, "not both"],
    [{ kind: "percent", percent: 100 }, "percent must be a whole number from 1 to 99"],
    [{ kind: "cheap" }, "kind: "],
    [{ targetminor: 100 }, "targetminor"],
    [{ endsAt: "tomorrow" }, "endsAt must be a time"],
    [{ listingId: undefined }, "listingId is missing"],
  ];
  for (const [terms, words] of cases) {
    expect.soft(await watch(terms)).toMatchObject({ status: 400, body: { message: expect.stringContaining(words) } });
  }
  expect((await watch({ listingId: "amazon.de:B0C1234567" })).status).toBe(404);
  expect((await get("/watches")).items).toEqual([]);
  expect((await get("/watches?limit=many")).message).toContain("limit");
  for (const list of ["alerts", "watches", "notices"]) {
    expect((await get(`/${list}?cursor=x`)).message).toMatch(/cursor.* nextCursor of an earlier page/);
  }
  for (const timeZone of ["Mars/Olympus", "SystemV/AST4", "2030-01-01T00:00Z"]) {
    expect((await rest("PATCH", "/me", { timeZone })).body.message).toContain("timeZone must be");
  }
});

test("many links give a result each, and the list pages, and changes in bulk", async () => {
  const { shop, trpc, get, context } = await shopper();
  const links = ["a", "b", "c", "a"].map((slug) => shop.set(slug));
  const { results } = await trpc.watches.addLinks.mutate({ links: [...links, "not a link"] });
  expect(results.map((result) => (result.ok ? result.watch.kind : result.message))).toEqual([
    ...links.map(() => "percent"),
    expect.stringContaining("not a link"),
  ]);
  expect(results.filter(({ existed }) => existed)).toHaveLength(1);
  expect((await trpc.watches.addLinks.mutate({ links: [links[1]] })).results[0].existed).toBe(true);

  const first = await get("/watches?limit=2");
  const second = await get(`/watches?limit=2&cursor=${first.nextCursor}`);
  expect([first.items.length, second.items.length, second.nextCursor]).toEqual([2, 1, null]);
  const ids = [...first.items, ...second.items].map(({ id }) => id);
  const append = vi.spyOn(context.storage.log, "append");
  expect(await trpc.watches.bulk.mutate({ ids: [...ids, "none"], action: "pause" })).toEqual({
    done: 3,
    failed: [{ id: "none", message: "You have no such watch." }],
  });
  expect(append).toHaveBeenCalledWith(ids.map(() => expect.objectContaining({ type: "watch", active: false })));
  await trpc.watches.bulk.mutate({ ids, action: "tag", tags: ["kitchen", "gift"] });
  await trpc.watches.bulk.mutate({ ids, action: "untag", tags: ["gift"] });
  await trpc.watches.bulk.mutate({ ids, action: "delete" });
  expect((await get("/watches")).items).toEqual([]);
  await trpc.watches.restore.mutate({ id: ids[0] });
  const listing = { title: expect.any(String), offers: { new: { priceMinor: 10_000 } } };
  await expect
    .poll(async () => (await get("/watches/overview")).items)
    .toMatchObject([{ id: ids[0], paused: true, tags: ["kitchen"], listing }]);
});

test("the inbox has alerts newest first, notices, and an unseen count", async () => {
  const { watch, get, rest, show, context, user, listingId } = await shopper();
  await rest("PATCH", "/me", { digestSeconds: 0 });
  await watch({ targetMinor: 9000 });
  await watch({ targetMinor: 8000 });
  for (const [index, price] of ["89.00", "79.00"].entries()) {
    await show({ price });
    await expect
      .poll(async () => (await get("/alerts")).items.filter(({ status }) => status === "sent"))
      .toHaveLength(index + 1);
  }
  const newest = await get("/alerts?limit=1");
  expect(newest.items).toMatchObject([{ listingId, priceMinor: 7900, title: "Kettle", currency: "USD", seen: false }]);
  expect(await get(`/alerts?cursor=${newest.nextCursor}`)).toMatchObject({
    items: [{ priceMinor: 8900 }],
    nextCursor: null,
  });

  const own = await get(`/alerts?limit=1&listingId=${encodeURIComponent(listingId)}`);
  expect([own, (await get("/alerts?listingId=other")).items]).toEqual([newest, []]);

  for (const title of ["One", "Two", "One"]) await tell(context, user.id, { cause: [title], title, text: "" });
  const notices = await get("/notices?limit=1");
  const more = await get(`/notices?cursor=${notices.nextCursor}`);
  expect([...notices.items, ...more.items].map(({ title }) => title)).toEqual(["Two", "One"]);
  expect(await get("/inbox/unseen")).toEqual({ count: 4 });
  await rest("POST", "/inbox/seen");
  expect(await get("/inbox/unseen")).toEqual({ count: 0 });
});

test("turning a summary off sends the alerts that were waiting for it", async () => {
  const { watch, get, rest, context, user } = await shopper();
  await rest("PATCH", "/me", { summary: { minute: 0, weekday: ((new Date().getUTCDay() + 2) % 7) + 1 } });
  await rest("POST", "/channels", { type: "feed" });
  await watch({ targetMinor: 20_000 });
  await expect.poll(() => context.storage.tables.mailboxes.get({ userId: user.id })).toHaveProperty("heldFrom");
  await rest("PATCH", "/me", { summary: null });
  await expect.poll(async () => (await get("/alerts")).items).toMatchObject([{ status: "sent" }]);
});

test("an alert that every channel refused says that it reached none, and why", async () => {
  await using sink = await startWebhookSink(() => ({ status: 413 }));
  const { watch, get, rest } = await shopper({ otherHosts: [sink.host] });
  const { id: channelId } = (await rest("POST", "/channels", { type: "webhook", url: sink.url, name: "Home" })).body;
  const sent = async () => (await get("/alerts")).items.filter(({ status }) => status === "sent");
  const { id } = (await watch({ targetMinor: 20_000 })).body;
  await expect.poll(sent).toHaveLength(1);
  const refusal = { channelId, channel: "Home", reason: expect.stringMatching(/refused this message \(413\)/) };
  expect(await sent()).toMatchObject([{ undelivered: [refusal] }]);
  expect((await get(`/watches/${id}/explanation`)).standing).toMatch(/^This drop is in your inbox only/);

  await rest("POST", "/channels", { type: "feed" });
  await rest("PATCH", "/me", { digestSeconds: 0 });
  await watch({ targetMinor: 30_000 });
  await expect.poll(sent).toHaveLength(2);
  await rest("DELETE", `/channels/${channelId}`);
  expect(await sent()).toMatchObject([{ undelivered: [] }, { undelivered: [{ channel: "A removed channel" }] }]);
});

test("pacing is off by default, and null turns it off again", async () => {
  const { rest } = await (await shopServer({ roles: ["api"] })).addUser();
  const off = { quietHours: null, summary: null, dailyCap: null };
  expect((await rest("GET", "/me")).body).toMatchObject({ ...off, digestSeconds: 60 });
  const on = { quietHours: { from: 1320, to: 420 }, summary: { minute: 480 }, dailyCap: 5, timeZone: "Asia/Tokyo" };
  expect((await rest("PATCH", "/me", on)).body).toMatchObject(on);
  expect((await rest("PATCH", "/me", off)).body).toMatchObject({ ...off, timeZone: "Asia/Tokyo" });
  expect((await rest("PATCH", "/me", { role: "admin" })).status).toBe(400);
});
