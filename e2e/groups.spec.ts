import { ECB_RATES_URL } from "@lowtide/backend/groups/exchange-rates";
import { ecbRates } from "../apps/backend/test/support/ecb-rates.ts";
import { listingAddress } from "./support/app.ts";
import { expect, test } from "./support/fixtures.ts";

test("one product is compared across shops and currencies", async ({ page, app, admin, look }) => {
  app.shop.serve(ECB_RATES_URL, ecbRates("2030-01-31", { USD: "1.25" }));
  const at = (host: string, product: object) =>
    `http://${host}${new URL(app.shop.set(host.replace(".", "-"), { title: "Steel kettle", gtin: "4006381333931", ...product })).pathname}`;
  const links = [at("kitchen.example", { price: "100.00" }), at("kueche.example", { price: "72.00", currency: "EUR" })];
  await admin.api.watches.addLinks.mutate({ links });
  await expect.poll(async () => (await admin.api.groups.suggestions.query()).items).toHaveLength(1);
  const old = await app.seed({
    title: "Kettle, steel",
    new: [
      [80, 11_000],
      [40, 9500],
      [5, "out_of_stock"],
    ],
  });
  await page.route(/\.example\/pictures\//, (route) => route.fulfill({ contentType: "image/svg+xml", body: "" }));
  await page.goto("/");
  await page.getByRole("link", { name: "Compare shops" }).click();
  await expect(page.getByText("The same barcode at")).toBeVisible();
  await look("groups");
  await page.getByRole("button", { name: "Group Steel kettle" }).click();
  await page.getByRole("link", { name: "Steel kettle" }).click();
  await page.getByRole("button", { name: "Add a shop" }).click();
  await page.getByLabel("link at another shop").fill(`${app.shop.origin}/products/${old.slug}`);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.getByRole("region", { name: "Shops" }).getByRole("listitem")).toHaveText([
    /kueche\.example.*Cheapest.*€72\.00.*≈ \$90\.00, an estimate/,
    /kitchen\.example.*\$100\.00/,
    /Out of stock/,
  ]);
  await expect(page.getByText("rates of Jan 31, 2030")).toBeVisible();
  await expect(page.getByRole("region", { name: "Price history" })).toContainText("kueche.example, estimated");
  await look("group");

  await page.goto(listingAddress(app, old));
  await expect(page.getByRole("region", { name: "At other shops" })).toContainText("Cheapest");
  await look("other-shops");
  await page.getByRole("link", { name: "Compare on one chart" }).click();
  await page.getByRole("button", { name: /^Ungroup/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Ungroup" }).click();
  await expect(page.getByText("No groups yet")).toBeVisible();

  await page.goto("/");
  await page.getByRole("checkbox", { name: /all/i }).check();
  await look("group-selected");
  await page.getByRole("button", { name: "Group", exact: true }).click();
  await expect(page.getByRole("region", { name: "Shops" }).getByRole("listitem")).toHaveCount(3);
});
