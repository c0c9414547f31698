import { addPrivatePoints } from "@lowtide/backend/history/private-points";
import { DAY } from "@lowtide/shared";
import { listingAddress } from "./support/app.ts";
import { CATALOGUE } from "./support/catalogue.ts";
import { expect, test } from "./support/fixtures.ts";

const used = [
  [80, 180_00],
  [40, "no_offer"],
  [25, 169_00],
];

test("the chart, its table and the statistics tell one history", async ({ page, app, admin, look, isMobile }) => {
  const listing = await app.seed({ ...CATALOGUE.headphones, used });
  await admin.api.watches.create.mutate({ listingId: listing.id, targetMinor: 200_00 });
  await page.goto(listingAddress(app, listing));
  await expect(page.getByText("Good price")).toBeVisible();
  await expect(page.getByRole("row", { name: /^All time/ })).toContainText(/\$199\.00.*\$279\.00/);
  await expect(page.locator("[data-end]")).toHaveCount(2);
  await expect(page.locator("[data-gap]")).toHaveCount(2);
  // The pen is lifted at each of the two gaps.
  await expect(page.locator('path[name="New"]')).toHaveAttribute("d", /^(?:M[^M]+){3}$/);
  await look("product");

  const chart = page.getByRole("slider", { name: "Price history" });
  await chart.press("ArrowLeft");
  await chart.press("ArrowLeft");
  await expect(chart).toHaveAttribute("aria-valuetext", /New: \$234\.00\. Used: \$169\.00/);
  const { width } = await chart.boundingBox();
  const fiftyDaysAgo = { position: { x: (width * 40) / 90, y: 100 } };
  await (isMobile ? chart.tap(fiftyDaysAgo) : chart.hover(fiftyDaysAgo));
  await expect(chart).toContainText("New Out of stock");
  if (isMobile) for (let times = 0; times < 3; times++) await page.getByLabel("Zoom in").click();
  else await chart.dragTo(chart, { sourcePosition: { x: width * 0.9, y: 9 }, targetPosition: { x: width - 1, y: 9 } });
  await expect(page.locator("[data-gap]")).toHaveCount(0);
  await page.getByLabel("Show all").click();
  await expect(page.locator("[data-gap]")).toHaveCount(2);

  await page.getByText("All", { exact: true }).click();
  await page.getByText("Table", { exact: true }).click();
  await page.getByRole("button", { name: /^Strike out \$199\.00/ }).click();
  await expect(page.getByRole("deletion")).toHaveText("$199.00");
  await expect(page.getByRole("row", { name: /^All time/ })).toContainText("$209.00");
  await look("product-table");
  await page.getByRole("button", { name: /^Restore \$199\.00/ }).click();
  await expect(page.getByRole("row", { name: /^All time/ })).toContainText("$199.00");
});

test("a verdict is shown only beside the price that it judges", { tag: "@once" }, async ({ page, app, admin: _ }) => {
  const listing = await app.seed(CATALOGUE.kettle);
  await page.route("**/trpc/listings.get", async (route) => {
    const json = await (await route.fetch()).json();
    json.result.data.offers.new.priceMinor = 52_00;
    await route.fulfill({ json });
  });
  await page.goto(listingAddress(app, listing));
  await expect(page.getByText("under the usual $59.90")).toBeVisible();
  await expect(page.getByText("Lowest price yet")).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByText("Lowest price yet")).toBeVisible();
});

test("each kind of watch is set, with its options, and explains itself", async ({ page, app, admin, look }) => {
  const listing = await app.seed({ ...CATALOGUE.headphones, used });
  const feed = await admin.api.channels.add.mutate({ type: "feed", name: "Reader" });
  await admin.api.channels.add.mutate({ type: "feed", name: "Other" });
  await page.goto(listingAddress(app, listing));
  const watch = page.getByRole("button", { name: "Watch", exact: true });
  await expect(page.getByText(/it was met once in the last 20\d days/)).toBeVisible();
  await page.getByRole("button", { name: "Use $199.00" }).click();
  await page.getByRole("button", { name: "More options" }).click();
  await page.getByLabel("Tell me again").fill("5");
  await page.getByLabel("End date").fill("2099-06-30");
  await page.getByRole("combobox", { name: "Tags" }).fill("gifts");
  await page.getByLabel("Reader").check();
  await look("watch-form");
  await watch.click();
  await expect(page.getByText("costs $199.00 or less, and after each further 5%")).toBeVisible();
  expect((await admin.api.watches.list.query()).items).toMatchObject([
    { endsAt: "2099-06-30T21:59:59.000Z", tags: ["gifts"], channelIds: [feed.id] },
  ]);

  for (const [kind, words] of [
    ["Drops by a percentage", "drops by 10%, to $206.10"],
    ["Hits a new low", "hits a new low of $198.99 or less"],
    ["Is back in stock", "is back in stock"],
  ]) {
    await page.getByRole("button", { name: "Edit" }).click();
    await expect(page.locator("form input[type=radio]:checked")).toBeFocused();
    await page.getByText(kind, { exact: true }).click();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText(`You are told when it ${words}`)).toBeVisible();
    await expect(page.getByRole("button", { name: "Edit" })).toBeFocused();
  }

  await page.getByRole("radiogroup", { name: "Offer" }).getByText("Used").click();
  await page.getByRole("button", { name: "Add another watch" }).click();
  await page.getByLabel("Target price").fill("150");
  await watch.click();
  const second = page.getByRole("region", { name: "Watch 2" });
  await expect(second).toContainText("Offer: Used.");
  await second.getByRole("button", { name: "Why was I not told?" }).click();
  await expect(second).toContainText("$169.00");
  await look("explanation");
});

test("a doubtful price waits for a person", async ({ page, app, admin, look }) => {
  const listing = await app.seed(CATALOGUE.kettle);
  await admin.api.watches.create.mutate({ listingId: listing.id, targetMinor: 40_00 });
  await page.goto(listingAddress(app, listing));
  const price = page.getByRole("status", { name: "Price" });
  for (const [shown, answer, after] of [
    ["4.49", "It is wrong", "$44.90"],
    ["9.90", "It is right", "$9.90"],
  ]) {
    app.shop.set(listing.slug, { price: shown, layout: "structured-only" });
    await page.getByRole("button", { name: "Check now" }).click();
    await expect(page.getByText(`Unconfirmed: $${shown}`)).toBeVisible();
    await expect(price).toHaveText("$44.90");
    if (shown === "4.49") await look("unconfirmed");
    await page.getByRole("button", { name: answer }).click();
    await expect(page.getByText("Unconfirmed")).toHaveCount(0);
    await expect(price).toHaveText(after);
  }
});

test("the right price is picked from a page's candidates, and the pick is taken back", async ({
  page,
  app,
  admin,
  look,
}) => {
  const url = app.shop.set("garden-chair", { price: "80.00", structuredPrice: "95.00" });
  await page.goto(listingAddress(app, await admin.api.listings.add.mutate({ url })));
  const picker = page.getByRole("region", { name: "Which is the right price?" });
  await expect(picker.getByRole("listitem").filter({ hasText: "$95.00" })).toBeVisible();
  await look("picker");
  await picker.getByRole("button", { name: "Choose $80.00" }).click();
  await expect(page.getByRole("status", { name: "Price" })).toHaveText("$80.00");
  await expect(picker).toBeHidden();

  await page.getByRole("button", { name: "Wrong price or variant?" }).click();
  await picker.getByRole("button", { name: "Let Lowtide decide" }).click();
  await expect(page.getByText("someone picked")).toBeHidden();
});

test("a page that names no currency is read once a person names it", { tag: "@once" }, async ({ page, app, admin }) => {
  app.shop.serve("/mug", '<title>Mug</title><h1>Mug</h1><p class="price">$18.00</p><button>Add to cart</button>');
  await page.goto(listingAddress(app, await admin.api.listings.add.mutate({ url: `${app.shop.origin}/mug` })));
  await page.getByRole("region", { name: "Which is the right price?" }).getByLabel("Currency").selectOption("CAD");
  await page.getByRole("button", { name: /^Choose 18/ }).click();
  await expect(page.getByRole("status", { name: "Price" })).toHaveText("CA$18.00");
});

test("a target is set while the shop is down, and holds once it is read", async ({ page, app, admin, look }) => {
  const url = app.shop.set("lamp", { price: "40.00", currency: "EUR", failure: { status: 404 } });
  await page.goto(listingAddress(app, await admin.api.listings.add.mutate({ url })));
  await expect(page.getByText("The price could not be read")).toBeVisible();
  await page.getByLabel("Target price").fill("29,90");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Choose the currency of your target.")).toBeVisible();
  await look("unreadable");
  await page.getByLabel("Currency").selectOption("EUR");
  await page.getByRole("button", { name: "Watch", exact: true }).click();
  await page.getByRole("button", { name: "Edit" }).click();
  await expect(page.getByLabel("Target price")).toHaveValue("29.90");
  await page.getByLabel("Target price").fill("31");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your target: 31.00 EUR.")).toBeVisible();
  app.shop.set("lamp", { failure: null });
  await page.getByRole("button", { name: "Check now" }).click();
  await expect(page.getByText("You are told when it costs €31.00 or less.")).toBeVisible();
});

test("a unit price is shown, and long amounts fit", async ({ page, app, admin, look }) => {
  const url = `${app.shop.origin}/saffron`;
  const referenceQuantity = { "@type": "QuantitativeValue", value: 100, unitCode: "GRM" };
  const priceSpecification = { "@type": "UnitPriceSpecification", price: "230.05", referenceQuantity };
  const offers = { "@type": "Offer", price: "1150.25", priceCurrency: "KWD", priceSpecification };
  const data = JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name: "Saffron", offers });
  app.shop.serve(url, `<script type="application/ld+json">${data}</script><h1>Saffron</h1>`);
  const listing = await admin.api.listings.add.mutate({ url });
  await page.goto(listingAddress(app, listing));
  await expect(page.getByText("KWD 230.050 per 100 g")).toBeVisible();
  await expect(page.getByRole("row", { name: /^All time/ })).toContainText("KWD 1,150.250");
  await look("unit-price");
});

test("imported prices are listed apart, and can be deleted", async ({ page, app, admin, look }) => {
  const listing = await app.seed(CATALOGUE.kettle);
  const line = { userId: (await admin.api.me.get.query()).id, listingId: listing.id, series: "new", currency: "USD" };
  await addPrivatePoints(app.services.context, { ...line, source: "Keepa" }, [[Date.now() - 9 * DAY, 33_33]]);
  await page.goto(listingAddress(app, listing));
  await page.getByText("Table", { exact: true }).click();
  await page.getByLabel("Prices to list").selectOption("From Keepa (private)");
  const table = page.getByRole("table", { name: "Changes of price" });
  await expect(table).toContainText("$33.33");
  await expect(table.getByRole("button")).toHaveCount(0);
  await look("private-prices");
  await page.getByRole("button", { name: /^Delete .From Keepa/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(table).toContainText("$44.90");
  expect((await admin.api.privatePoints.list.query({ id: listing.id })).items).toEqual([]);
});

test("a variant is opened as a listing of its own", { tag: "@once" }, async ({ page, app, admin }) => {
  const url = `${app.shop.origin}/rain-coat`;
  const hasVariant = Object.entries({ Small: "20.00", Large: "26.00" }).map(([size, price]) => ({
    "@type": "Product",
    name: `Rain coat, ${size}`,
    offers: { "@type": "Offer", url: `${url}?size=${size}`, price, priceCurrency: "USD" },
  }));
  const data = JSON.stringify({
    "@context": "https://schema.org",
    "@type": "ProductGroup",
    name: "Rain coat",
    hasVariant,
  });
  app.shop.serve(url, `<script type="application/ld+json">${data}</script><h1>Rain coat</h1>`);
  await page.goto(listingAddress(app, await admin.api.listings.add.mutate({ url })));
  await page.getByRole("button", { name: /^Choose .*Large/ }).click();
  await expect(page.getByRole("status", { name: "Price" })).toHaveText("$26.00");
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("prices are in the browser's locale, and read back as they are shown", { tag: "@once" }, async ({
    page,
    app,
    admin,
  }) => {
    const listing = await app.seed({ title: "Piano", new: [[3, 1499_50]] });
    await admin.api.watches.create.mutate({ listingId: listing.id, targetMinor: 1299_90 });
    await page.goto(listingAddress(app, listing));
    await expect(page.getByRole("status", { name: "Price" })).toHaveText("1.499,50 $");
    await page.getByRole("button", { name: "Edit" }).click();
    await expect(page.getByLabel("Target price")).toHaveValue("1299,90");
  });
});
