import { expect, lookAt, test } from "./fixtures.ts";

const TEAPOT = "https://shop.example/products/teapot";
const teapot = (small) => `<!doctype html><meta charset="utf-8"><title>Teapot</title><main><h1>Teapot</h1>
  <p class="price">€40.00</p><button>Add to cart</button>
  <p class="small-size">Small: <a href="/elsewhere"><b>€${small}</b></a></p></main>`;

test("on another shop, a click reads the tab and watches it, and the user can point at the price @once", async ({
  app,
  admin,
  page,
  panel,
  options,
  paired: _,
  openPopup,
}) => {
  app.shop.serve(TEAPOT, teapot("31.50"));
  await page.goto(`${TEAPOT}?utm_source=mail`);
  const readable = await options.evaluate("chrome.tabs.query({}).then((tabs) => tabs.map(({ url }) => url))");
  expect(readable, "the tab is closed to it until the click").not.toContain(page.url());
  const popup = await openPopup();
  await expect(popup.getByText("€40.00")).toBeVisible();
  await popup.getByLabel("Tell me at").fill("29");
  await popup.getByRole("button", { name: "Watch", exact: true }).click();
  await expect(popup.getByText("€29.00 or less")).toBeVisible();
  const watched = async () => (await admin.api.watches.overview.query()).items;
  expect(await watched()).toMatchObject([{ kind: "under", listing: { url: TEAPOT } }]);
  await lookAt(popup, "other-shop");

  await popup.getByRole("button", { name: "Point at the price" }).click();
  await expect(page.getByText("Click the price that Lowtide should follow")).toBeVisible();
  await page.locator("h1").click({ force: true });
  await expect(page.getByText("no single price there")).toBeVisible();
  await page.locator("b").click({ force: true });
  await expect(panel.locator(".today")).toHaveText("€31.50");
  expect(page.url()).toContain(TEAPOT);
  await expect.poll(async () => (await watched())[0].listing.offers.new.priceMinor).toBe(3150);
  app.shop.serve(TEAPOT, teapot("28.00"));
  await admin.api.listings.check.mutate({ id: (await watched())[0].listingId });
  await expect.poll(async () => (await admin.api.alerts.list.query()).items).toMatchObject([{ priceMinor: 2800 }]);
});

test("the Amazon wish list that is open is imported on a click, to its end @once", async ({
  app,
  admin,
  page,
  panel: __,
  paired: _,
  openPopup,
}) => {
  const item = (href) => `<li data-itemid="I" style="height:900px"><a id="itemName_I" href="${href}">An item</a></li>`;
  const product = (number) => item(`/dp/B00000000${number}/?coliid=I${number}&colid=SECRET`);
  const url = "https://www.amazon.de/hz/wishlist/ls/SECRET";
  app.shop.serve(
    url,
    `<ul id="g-items">${product(1)}${product(2)}${item("/s?k=idea")}</ul><script>
      addEventListener("scroll", () => document.querySelector("ul")
        .insertAdjacentHTML("beforeend", '${product(3)}<li id="endOfListMarker"></li>'), { once: true });
    </script>`,
  );
  await admin.api.watches.addLinks.mutate({ links: ["amazon.de:B000000002"] });
  await page.goto(url);
  const popup = await openPopup();
  await popup.getByRole("button", { name: "Import this wish list" }).click();
  await expect(popup.getByRole("status")).toHaveText("New watches: 2. Watched already: 1. Not products: 1.");
  const { items } = await admin.api.watches.overview.query();
  expect(items.map(({ listing }) => listing.url).sort()).toEqual(
    [1, 2, 3].map((number) => `https://www.amazon.de/dp/B00000000${number}`),
  );
});
