import { keepDeadLetter } from "@lowtide/backend/runtime/dead-letters";
import { DAY } from "@lowtide/shared";
import type { Page } from "@playwright/test";
import type { Account, App } from "./support/app.ts";
import { expect, REFUSED, test } from "./support/fixtures.ts";

const BY_CLASS = { method: "price-block", from: [{ select: ".price", first: true }] };

function shopRule({ shop }: App, version: number, methods: object[]): object {
  const head = { name: "fixture-shop", version, engine: 1, title: "Fixture Shop", anchor: "h1", links: { forms: [] } };
  const marketplaces = [{ site: shop.host, base: shop.origin, currency: "USD" }];
  return { ...head, marketplaces, page: { offers: { new: methods } } };
}

/** Two products at $299, read by a first version of the shop's rule. Gives a way to check both again. */
async function ruledShop(app: App, { api }: Account, methods: object[]): Promise<() => Promise<unknown>> {
  await api.rules.publish.mutate({ rule: shopRule(app, 1, methods) });
  await expect.poll(async () => (await app.services.rules.current()).catalogue.has("fixture-shop")).toBe(true);
  const add = async (slug: string): Promise<string> => {
    const { id } = await api.listings.add.mutate({ url: app.shop.set(slug, { price: "299.00" }) });
    await expect.poll(async () => (await api.history.get.query({ id })).points).toHaveLength(1);
    return id;
  };
  const ids = await Promise.all(["desk-lamp", "office-chair"].map(add));
  return () => Promise.all(ids.map((id) => api.listings.check.mutate({ id })));
}

const row = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text });

test("a quarantined version's points are retracted and restored, and its quarantine lifted", async ({
  page,
  app,
  admin,
  look,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Operator" }).click();
  await expect(page.getByText("No pages read yet")).toBeVisible();
  const check = await ruledShop(app, admin, [BY_CLASS, { method: "structured-data" }]);
  app.shop.setAll({ layout: "add-on" });
  await check();
  await expect(row(page, "Quarantined")).toContainText("contradicted it on 2 of the last 2 listings");

  await page.getByRole("button", { name: "Retract points" }).click();
  await look("operator-retract");
  await page.getByRole("dialog").getByRole("button", { name: "Retract" }).click();
  await expect(page.getByText("2 points retracted")).toBeVisible();
  await look("operator-health");
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(page.getByText("2 points restored")).toBeVisible();
  app.shop.setAll({ layout: "default" });
  await page.getByRole("button", { name: "Lift quarantine" }).click();
  await expect(row(page, "Quarantined")).toHaveCount(0);
});

test("pending prices are confirmed and rejected", async ({ page, app, admin, look }) => {
  const check = await ruledShop(app, admin, [BY_CLASS]);
  app.shop.setAll({ price: "29.00" });
  await check();
  await page.goto("/operator/pending");
  await expect(row(page, "It was $299.00")).toHaveCount(2);
  await look("operator-pending");
  await row(page, "Desk lamp").getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Confirmed $29.00.")).toBeVisible();
  await row(page, "Office chair").getByRole("button", { name: "Reject" }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
});

test("a rule is published on trial, rolled out and rolled back", async ({
  page,
  app,
  admin: _,
  look,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  async function publish(rule: object): Promise<void> {
    const file = { name: "rule.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(rule)) };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Publish" }).click();
  }
  await page.goto("/operator/rules");
  await publish(shopRule(app, 0, [BY_CLASS]));
  await expect(page.getByText("That is not a valid rule. version")).toBeVisible();
  await page.getByLabel("Roll out to").selectOption("10");
  await publish(shopRule(app, 1, [BY_CLASS]));
  const version = row(page, "fixture-shop@1");
  await expect(version).toContainText("On trial: 10%");
  await look("operator-rules");
  await version.getByRole("button", { name: "Roll out" }).click();
  await page.getByRole("menuitem", { name: "All listings" }).click();
  await expect(version).toContainText("In use");
  await version.getByRole("button", { name: "Roll back" }).click();
  await expect(version).toContainText("Rolled back");
});

test("the load is shown, and dead letters are retried and dropped", async ({ page, app, admin, look }) => {
  await ruledShop(app, admin, [BY_CLASS]);
  const item = { type: "baseline", listingId: "shop.example:gone", series: "new", since: 0 };
  await keepDeadLetter(app.services.context, { origin: "log", item, error: new Error("The row is too large.") });
  await keepDeadLetter(app.services.context, { origin: "log", item, error: new Error("The row is damaged.") });
  // News of a sale has the listings counted at once.
  await admin.api.schedule.addSale.mutate({ name: "Sale", until: new Date(Date.now() + DAY).toISOString() });
  await page.goto("/operator/load");
  await expect(row(page, "Alerts to send")).toContainText("Keeping up");
  await expect(row(page, app.shop.host)).toContainText("2 listings");
  await look("operator-load");
  await row(page, "The row is too large.").getByRole("button", { name: "Retry" }).click();
  await row(page, "The row is damaged.").getByRole("button", { name: "Drop" }).click();
  await look("operator-drop");
  await page.getByRole("dialog").getByRole("button", { name: "Drop" }).click();
  await expect(page.getByText("There are none.")).toBeVisible();
});

test("a relative is invited, promoted, given a reset link and deleted", async ({ page, browser, admin: _, look }) => {
  const email = "relative@example.org";
  await page.goto("/operator/users");
  await page.getByLabel("Email address (optional)").fill(email);
  await page.getByRole("button", { name: "Invite" }).click();
  const link = await page.getByLabel("Invitation link").inputValue();
  await expect(row(page, email)).toContainText("Open until");
  await look("operator-invitation");

  await using theirs = await browser.newContext();
  const relative = await theirs.newPage();
  await relative.goto(link);
  await relative.locator("input[type=password]").fill(crypto.randomUUID());
  await relative.keyboard.press("Enter");
  await expect(relative.getByRole("link", { name: "Settings" })).toBeVisible();
  await expect(relative.getByRole("link", { name: "Operator" })).toHaveCount(0);

  await page.reload();
  await page.getByLabel(`Role of ${email}`).selectOption("maintainer");
  await expect(page.getByText("now has the role Maintainer")).toBeVisible();
  await relative.goto(new URL("/operator/users", link).href);
  await expect(relative.getByRole("navigation", { name: "Operator" })).toHaveText("HealthPendingRulesLoad");

  await page.getByRole("button", { name: `Reset link for ${email}` }).click();
  await expect(page.getByRole("textbox", { name: `Reset link for ${email}` })).toHaveValue(/\/reset#/);
  await look("operator-users");
  await page.getByRole("button", { name: `Delete ${email}` }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(row(page, email)).toHaveCount(0);
});
