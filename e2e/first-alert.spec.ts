import { expect, REFUSED, test } from "./support/fixtures.ts";

test("from the first sign-in to the alert in the inbox", async ({ page, app, look, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const link = app.shop.set("espresso-machine", { price: "1499.00", currency: "EUR" });
  await page.goto(app.setupLink);
  await page.getByLabel("Email").fill("first@example.org");
  await page.getByLabel(/^Password/).fill("a long password");
  await look("setup");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByText("Nothing is watched yet")).toBeVisible();
  await look("empty-list");

  await page.getByRole("link", { name: "Add a product" }).click();
  for (const [text, cause] of [
    ["espresso machine", /not a link/],
    ["https://www.amazon.de/s?k=espresso", /search page/],
  ] as const) {
    await page.getByLabel("Product link").fill(text);
    await page.getByRole("button", { name: "Show the price" }).click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await look("add");
  await page.getByLabel("Product link").fill(link);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Espresso machine" })).toBeVisible();
  await expect(page.getByRole("status", { name: "Price" })).toHaveText("€1,499.00");
  await expect(page.locator("[data-end]")).toBeVisible();
  await expect(page.getByText("Too early to judge")).toBeVisible();
  await expect(page.getByText("Hits a new low")).toBeHidden();
  await look("new-product");

  for (const [text, cause] of [
    ["0", /is zero/],
    ["abc", /is not a price/],
  ] as const) {
    await page.getByLabel("Target price").fill(text);
    await page.getByRole("button", { name: "Watch", exact: true }).click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByLabel("Target price").fill("1.299,90");
  await page.getByRole("button", { name: "Watch", exact: true }).click();
  await expect(page.getByText("You are told when it costs €1,299.90 or less.")).toBeVisible();
  await expect(page.locator("svg").getByText("Target €1,299.90")).toBeVisible();

  app.shop.set("espresso-machine", { price: "1249.00" });
  await page.getByRole("button", { name: "Check now" }).click();
  await expect(page.getByText("Target met")).toBeVisible();
  await page.getByRole("link", { name: "Inbox 1 new" }).click();
  const alert = page.getByRole("main").getByRole("listitem");
  await expect(alert).toContainText("€1,249.00 was €1,499.00 · target €1,299.90");
  await expect(alert.getByRole("link", { name: "Open the shop" })).toHaveAttribute("href", link);
  await expect(page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
  await look("inbox");
  await alert.getByRole("link", { name: "Espresso machine" }).click();
  await expect(page.locator("[data-alert]")).toHaveCount(1);
});
