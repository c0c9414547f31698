// Real sockets and a real clock. A slow machine makes calls fewer, never more, so only upper limits are asserted.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import { expect, onTestFinished, test } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { loadLatest } from "../../src/detect/latest.ts";
import { createServices } from "../../src/runtime/services.ts";
import { runWorker } from "../../src/runtime/worker.ts";
import { createChecker } from "../../src/schedule/checker.ts";
import { addListing, resolveLink } from "../../src/watches/add-listing.ts";
import { anotherProcess, testContext } from "../support/test-context.ts";

const RATE = 20;

/** Three checkers. On a cluster each has connections of its own. */
async function checkersOn(shopCount, limits = {}) {
  const shops = await Promise.all(Array.from({ length: shopCount }, () => startFixtureShop()));
  const LOWTIDE_ALLOW_HOSTS = shops.map(({ host }) => host).join();
  const environment = { LOWTIDE_ALLOW_HOSTS, LOWTIDE_SITE_RATE: `${RATE}`, LOWTIDE_BROWSER: "off" };
  const context = await testContext({ environment });
  const services = createServices(context);
  const sources = { ...services.sources, limits: (site) => ({ ...services.sources.limits(site), ...limits }) };
  const contexts = await Promise.all(
    [1, 2, 3].map(() => (context.storage.kind === "cluster" ? anotherProcess(context) : { ...context })),
  );
  const stopping = new AbortController();
  const running = contexts.map((own) => runWorker(createChecker(own, sources), stopping.signal, context.logger));
  onTestFinished(async () => {
    stopping.abort();
    await Promise.all([...shops.map((shop) => shop.close()), ...running]);
    await services.close();
  });
  async function add(shop, count) {
    const links = Array.from({ length: count }, (_, index) => resolveLink(services.client, shop.set(`item-${index}`)));
    return Promise.all(links.map(async (link) => (await addListing(context, await link)).id));
  }
  const checked = async (ids) => (await loadLatest(context, ids)).filter(({ checkedAt }) => checkedAt).length;
  return { shops, add, checked };
}

const pageTimes = (shop) => shop.requests.filter(({ path }) => path.startsWith("/products/")).map(({ at }) => at);

test.each([1, 0.1])("a check's second request waits, at %d calls a second", async (callsPerSecond) => {
  const { shops, add, checked } = await checkersOn(1, { callsPerSecond });
  shops[0].set("item-0", { layout: "shopify" });
  const from = Date.now();
  const ids = await add(shops[0], 1);
  await expect.poll(() => checked(ids), { interval: 200 }).toBe(1);
  expect(pageTimes(shops[0])[1] - from).toBeGreaterThanOrEqual(SECOND);
});

test("several checkers together keep to a shop's rate, and check each listing once", async () => {
  const { shops, add, checked } = await checkersOn(1);
  const from = Date.now();
  const ids = await add(shops[0], 60);
  await expect.poll(() => checked(ids), { interval: 200 }).toBe(60);
  const times = pageTimes(shops[0]);
  expect(times).toHaveLength(60);
  const burst = RATE / 10;
  expect(times.filter((at, index) => index + 1 > burst + ((at - from) * RATE) / SECOND)).toEqual([]);
});

test("several checkers together keep to a daily quota", async () => {
  const { shops, add, checked } = await checkersOn(1, { callsPerDay: 250 });
  const ids = await add(shops[0], 30);
  await expect.poll(() => checked(ids), { interval: 200 }).toBe(5);
  // Long enough for twenty more at the rate alone.
  await sleep(SECOND);
  expect(pageTimes(shops[0])).toHaveLength(5);
});

test("a shop that hangs and one that throttles hold up no other", async () => {
  const { shops, add, checked } = await checkersOn(3);
  const [hanging, throttling, healthy] = shops;
  hanging.fail("hang");
  throttling.fail({ status: 429, retryAfter: "600" });
  await Promise.all([add(hanging, 60), add(throttling, 60)]);
  await expect.poll(() => pageTimes(hanging).length).toBeGreaterThan(16);
  const ids = await add(healthy, 20);
  await expect.poll(() => checked(ids), { interval: 200 }).toBe(20);
  // Only calls that were open at the first 429: at most 16 from each checker.
  expect(pageTimes(throttling).length).toBeLessThanOrEqual(48);
  expect(pageTimes(hanging).length).toBeLessThanOrEqual(48);
});
