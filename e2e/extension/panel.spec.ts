import { BUNDLED_RULES } from "@lowtide/extractors/links";
import { listingAddress } from "../support/app.ts";
import { askBackground, expect, lookAt, ringAlarm, test } from "./fixtures.ts";
import { stock } from "./shops.ts";

test("the panel follows variants, edits a watch, collapses, turns off and outlasts the server @once", async ({
  app,
  admin,
  page,
  panel,
  options,
  wire,
  paired: _,
}) => {
  const { id, url, html } = await stock(app, "amazon");
  app.shop.serve(url, {
    body: html,
    headers: { "content-security-policy": "default-src 'none'; script-src 'unsafe-inline'; img-src *" },
  });
  await expect.poll(async () => (await admin.api.history.get.query({ id, series: "used" })).points).not.toEqual([]);
  const button = (name) => panel.getByRole("button", { name, exact: true });
  const targets = async () =>
    (await admin.api.watches.list.query()).items.map(({ series, targetMinor }) => [series, targetMinor]);
  await page.goto(url);
  await expect(panel.locator("path.recharts-line-curve")).toHaveCount(2);
  for (const needed of ["#add-to-cart-button", ".priceToPay"]) await page.locator(needed).click({ trial: true });

  await test.step("a shop's script cannot press its buttons", async () => {
    await button("Watch").evaluate((element) => {
      const root = element.getRootNode();
      element.click();
      const inside = document.body.appendChild(root.lastChild);
      element.click();
      root.append(inside);
    });
    await panel.getByLabel("Tell me at").fill("cheap");
    await button("Watch").click();
    await expect(panel.getByRole("alert")).toContainText('"cheap"');
    expect(await targets()).toEqual([]);
  });

  await test.step("a watch is made, shown after a reload, edited and stopped", async () => {
    await panel.getByLabel("Tell me at").fill("149,90 €");
    await page.keyboard.press("Enter");
    await expect(panel).toContainText("Watching for €149.90 or less");
    await page.reload();
    await button("Edit").click();
    await panel.getByLabel("Tell me at").fill("140");
    await button("Save").click();
    await expect(panel).toContainText("Target €140.00");
    await button("Used").click();
    await button("Watch").click();
    await expect.poll(targets).toEqual([
      ["new", 14_000],
      ["used", 12_000],
    ]);
    await button("Stop").click();
    await expect.poll(targets).toEqual([["new", 14_000]]);
    await button("1M").click();
    await button("New").click();
    await expect(panel.locator("[data-gap]")).toHaveCount(0);
  });

  await test.step("another variant, without a reload", async () => {
    // The strict policy would refuse the styles that axe adds.
    app.shop.serve(url, html);
    await page.reload();
    await expect(panel).toContainText("€169.99");
    await page.evaluate(() => history.pushState(null, "", "/dp/B0C1234568"));
    await expect(panel).toContainText("Nothing is recorded yet");
    const tabId = await options.evaluate(async (at) => (await chrome.tabs.query({ url: at }))[0].id, page.url());
    const inPopup = await askBackground(options, "readTab", { tabId });
    expect(inPopup.value.sighting.listing.id).toBe("amazon.de:B0C1234568");
    await expect(panel.getByRole("link", { name: "Keepa" })).toHaveAttribute(
      "href",
      "https://keepa.com/#!product/3-B0C1234568",
    );
    await page.evaluate(() => {
      document.body.innerHTML = document.body.innerHTML
        .replaceAll("169", "200")
        .replace('value="B0C1234567"', 'value="B0C1234568"');
    });
    await expect(panel).toContainText("€200.99 Too little data");
    await expect(panel.getByLabel("Tell me at")).toHaveValue("180.89");
    await lookAt(page, "panel-short");
    await page.evaluate(() => history.pushState(null, "", "/s?k=kettle"));
    await expect(panel).toBeHidden();
  });

  await test.step("the server is away", async () => {
    wire.isCut = true;
    await page.goto((await stock(app, "walmart")).url);
    await expect(panel).toContainText("Your Lowtide server cannot be reached.");
    wire.isCut = false;
    await button("Try again").click();
    await expect(button("Watch")).toBeVisible();
  });

  await test.step("collapsed, and off for the site", async () => {
    await button("Collapse").click();
    await page.reload();
    await page.getByRole("button", { name: "Price history" }).click();
    await button("Turn off on walmart.com").click();
    await expect(page.locator("[data-lowtide=panel]")).toHaveCount(0);
    expect(await askBackground(options, "locate", { url: page.url() })).toEqual({ value: null });
    await options.getByRole("button", { name: "Turn on for walmart.com" }).click();
    await page.reload();
    await expect(panel).toBeVisible();
  });
});

test("a published rule reads a page, kept prices are drawn as private, and pairing is revoked @once", async ({
  app,
  admin,
  page,
  panel,
  options,
  paired,
}) => {
  const url = "https://www.newegg.com/p/N82E16812345678";
  const show = (price) =>
    app.shop.serve(url, ({ headers }) =>
      headers["user-agent"].includes("Lowtide")
        ? { status: 403 }
        : { body: `<h1>Kettle</h1><b class="fresh-price">$${price}</b>` },
    );
  show("80.00");
  const newegg = BUNDLED_RULES.find(({ name }) => name === "newegg");
  const offers = { new: [{ method: "fresh", from: [{ select: ".fresh-price" }] }] };
  await admin.api.rules.publish.mutate({
    rule: { ...newegg, version: newegg.version + 1, anchor: ".fresh-price", page: { offers } },
  });
  await expect.poll(async () => (await admin.api.rules.bundles.query()).bundles).toHaveProperty("own");
  await askBackground(options, "sync", { all: true });
  await page.goto(url);
  await expect(panel).toContainText("$80.00");
  await panel.getByRole("button", { name: "Watch" }).click();
  await expect(panel).toContainText("Watching for $72.00 or less");
  const id = "newegg.com:N82E16812345678";
  expect((await admin.api.privatePoints.list.query({ id })).items).toEqual([]);

  await options.getByLabel("Keep the prices that I see").check();
  for (const price of ["80.00", "60.00"]) {
    show(price);
    await page.reload();
    await expect(panel).toContainText(`$${price}`);
    await expect(panel).toContainText("Seen by you (private)");
  }
  await expect(panel.locator("path.recharts-line-curve")).toHaveAttribute("stroke-dasharray", /\d/);
  const [kept] = (await admin.api.privatePoints.list.query({ id })).items;
  expect(kept.points.map(({ priceMinor }) => priceMinor)).toEqual([8000, 6000]);
  expect((await admin.api.history.get.query({ id })).points).toEqual([]);
  expect((await admin.api.alerts.list.query()).items).toEqual([]);
  await page.goto(listingAddress(app, { id }));
  await expect(page.getByText("Seen by you (private)").first()).toBeVisible();

  await paired.getByRole("button", { name: /^Revoke/ }).click();
  await paired.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(paired.getByRole("button", { name: "Pair this browser" })).toBeVisible();
  await ringAlarm(options);
  await expect(options.getByText("This browser's pairing has ended")).toBeVisible();
  expect(await options.evaluate(`chrome.storage.local.get("keepsPrices")`)).toEqual({ keepsPrices: false });
  await options.getByRole("button", { name: "Disconnect" }).click();
  await expect(options.getByRole("button", { name: "Agree and connect" })).toBeVisible();
  expect(await options.evaluate("chrome.storage.local.get(null)")).toEqual({});
});
