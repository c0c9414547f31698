import { expect, test } from "./support/fixtures.ts";

test("many links are watched at once, with a reason for each that is not", async ({ page, app, admin, look }) => {
  await admin.api.me.update.mutate({ defaultRule: { kind: "percent", percent: 25 } });
  const [lamp, rug] = [app.shop.set("lamp", { price: "40.00" }), app.shop.set("rug", { price: "200.00" })];
  await page.goto("/add");
  await page
    .getByLabel("Product link")
    .fill(`For the hall\n${lamp}\n\n${rug}\n${lamp}?utm_source=mail\nhttps://www.amazon.de/s?k=rug`);
  await expect(page.getByText("drops by 25%")).toBeVisible();
  await page.getByRole("combobox", { name: "Tags for all of them" }).fill("hall");
  await look("add-many");
  await page.getByRole("button", { name: "Watch 4 products" }).click();
  const results = page.getByRole("region", { name: "2 watches added" });
  await expect(results).toContainText(/1 product already watched.*amazon\.de.*search page/);
  await look("add-results");
  await results.getByRole("link", { name: "See your watches" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Rug" })).toContainText(/#hall.*\$200\.00.*\$150\.00/);
});

test("a share from a shop's app waits through sign-in", async ({ page, app, request, look }) => {
  const { email, password } = await app.setUp("admin@example.org");
  const { share_target: target } = await (await request.get("/manifest.webmanifest")).json();
  const text = `Look what I found!\nDesk fan ${app.shop.set("desk-fan", { price: "24.50" })}`;
  await page.goto(`${target.action}?${new URLSearchParams({ [target.params.text]: text })}`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel(/^Password/).fill(password);
  await look("sign-in");
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("button", { name: "Show the price" }).click();
  await expect(page.getByRole("status", { name: "Price" })).toHaveText("$24.50");
});

test("a page that cannot be read says why", { tag: "@once" }, async ({ page, app, admin: _ }) => {
  await page.goto("/add");
  await page.getByLabel("Product link").fill(app.shop.set("catalogue", { failure: "huge" }));
  await page.getByRole("button", { name: "Show the price" }).click();
  await expect(page.getByRole("alert")).toContainText(/could not be read.*10 MB/);
});
