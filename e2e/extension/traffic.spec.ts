import { agreeAndPair, askBackground, expect, lookAt, ringAlarm, test } from "./fixtures.ts";
import { stock } from "./shops.ts";

const OTHER_PAGES = [
  "https://www.amazon.de/s?k=kettle",
  "https://www.amazon.de/gp/cart/view.html",
  "https://www.ebay.com/sch/i.html?_nkw=kettle",
  "https://shop.example/products/kettle",
];

/** What the background would answer to the content script, once it has dealt with the page's own call. */
const locate = (options, url) => askBackground(options, "locate", { url });

test("nothing is sent before consent or for other pages, and look-ups and reports name nobody @once", async ({
  app,
  admin,
  page,
  panel,
  options,
  wire,
  context,
  openPopup,
}) => {
  const asked = [];
  context.on("request", (request) => request.serviceWorker() && asked.push(new URL(request.url()).origin));
  const [amazon, ebay] = [await stock(app, "amazon"), await stock(app, "ebay")];
  for (const url of OTHER_PAGES) app.shop.serve(url, amazon.html);
  await lookAt(options, "consent");
  await page.goto(amazon.url);
  await ringAlarm(options);
  const popup = await openPopup();
  await expect(popup.getByText("Lowtide is off until")).toBeVisible();
  await popup.close();
  expect(await locate(options, amazon.url)).toEqual({ value: null });
  await expect(page.locator("[data-lowtide=panel]")).toHaveCount(0);
  expect([asked, wire.recorded]).toEqual([[], []]);

  const webApp = await agreeAndPair(options, app.url);
  await webApp.close();
  await lookAt(options, "options");
  const { permissions, origins } = await options.evaluate("chrome.permissions.getAll()");
  expect(origins.filter((origin) => !/^https:\/\/(www|\*)\.\w/.test(origin))).toEqual([`${app.url}/*`]);
  expect(permissions).not.toContain("tabs");
  // With the timer off and the last sync over, every further request has a page for its cause.
  await options.evaluate("chrome.alarms.clearAll()");
  await askBackground(options, "sync", { all: false });
  wire.recorded.length = 0;

  for (const url of OTHER_PAGES) {
    await page.goto(url);
    expect(await locate(options, url)).toEqual({ value: null });
    await expect(page.locator("[data-lowtide=panel]")).toHaveCount(0);
  }
  // Reports are still off. The panel shows the page's price once it has read it.
  ebay.drop();
  await page.goto(`${ebay.url}?utm_source=secret`);
  await expect(panel).toContainText("$43.00 Lowest recorded");
  await expect(panel).toContainText("last check read $54.00");
  const lookUps = (id) =>
    ["new", "used"].map((series) => `/api/v1/listings/${encodeURIComponent(id)}/history?series=${series}&range=all`);
  expect(wire.recorded.map(({ path }) => path).sort()).toEqual(lookUps(ebay.id));

  await admin.api.watches.create.mutate({ listingId: ebay.id, targetMinor: 4500 });
  await options.getByLabel("Report prices").check();
  // This page has a coupon and delivers abroad, so its price may be this visitor's alone.
  amazon.drop();
  await page.goto(amazon.url);
  await expect(panel).toContainText("€135.99");
  await page.goto(`${ebay.url}?utm_source=secret`);
  await expect.poll(async () => (await admin.api.alerts.list.query()).items).toMatchObject([{ priceMinor: 4300 }]);

  const posts = wire.recorded.filter(({ method }) => method === "POST");
  expect(posts.map(({ path }) => path)).toEqual(["/api/v1/reports", "/api/v1/installs", "/api/v1/reports"]);
  const text = expect.any(String);
  const seenAs = { signedIn: false, memberPrice: false, coupon: false, deliveryCountry: null };
  const price = { listingId: ebay.id, series: "new", priceMinor: 4300, currency: "USD" };
  const report = { ...price, context: seenAs, ruleVersion: "ebay@1", at: text, nonce: text };
  expect(JSON.parse(posts[2].body)).toEqual({ report, key: text, signature: text });
  for (const { headers, path, body } of wire.recorded) {
    for (const name of ["cookie", "authorization", "referer", "origin"]) expect(headers).not.toHaveProperty(name);
    expect(path + body).not.toMatch(/http|www|secret|lt_/);
  }
  expect(new Set(asked)).toEqual(new Set([app.url]));
});
