import { readFile } from "node:fs/promises";
import { DAY } from "@lowtide/shared";
import { expect, test } from "./support/fixtures.ts";

test("a list is previewed, mapped, imported once and exported", async ({ page, app, admin: _, look }) => {
  const kettle = app.shop.set("kettle", { price: "1400.00", currency: "EUR" });
  const text = `My wishes\n\nArticle;Adresse;Jusqu'à\nKettle;${kettle};1.234\nLamp;${app.shop.set("lamp")};\nRug;see catalogue;80\n`;
  const file = { name: "wishes.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") };
  await page.goto("/");
  await page.getByRole("link", { name: /^Import/ }).click();
  await expect(page.getByRole("button", { name: "Choose a file" })).toBeVisible();
  await look("import");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("No column is named as the target")).toBeVisible();
  await page.getByLabel("Target price").selectOption("3");
  await expect(page.getByRole("region", { name: "2 rows rejected" })).toContainText(
    /Row 4.*ambiguous.*Row 6.*not a link/,
  );
  await page.getByLabel("Decimal mark").selectOption("comma");
  await expect(page.getByRole("region", { name: "To be added" })).toContainText(/costs 1234 or less.*Default rule/);
  await look("import-preview");
  await page.getByRole("button", { name: "Import 2 watches" }).click();
  await expect(page.getByRole("region", { name: "2 watches added" })).toContainText("one message");
  await look("import-done");

  await page.getByRole("button", { name: "Start again" }).click();
  await page.getByLabel("Or paste a list").fill(kettle);
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText("0 new watches, 1 row watched already")).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("listitem").filter({ hasText: "Kettle" })).toContainText(/€1,400\.00.*€1,234\.00/);

  await page.goto("/settings/account");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(`${kettle},Kettle,under,1234.00,EUR`);
  await look("export");
});

test("imported history is drawn as imported", { tag: "@once" }, async ({ page, app, admin: _, look }) => {
  const url = app.shop.set("kettle", { price: "40.00" });
  const day = (ago: number) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);
  const history = { [day(60)]: 55, [day(40)]: 35, [day(10)]: 45 };
  await page.goto("/import");
  await page
    .getByLabel("Or paste a list")
    .fill(JSON.stringify({ data: [{ price_cache: [{ url, currency: "USD", history }] }] }));
  await page.getByRole("button", { name: "Preview" }).click();
  await page.getByRole("button", { name: "Import 1 watch" }).click();
  await page.getByRole("link", { name: "See your watches" }).click();
  await page.getByRole("link", { name: "Kettle" }).click();
  await expect(page.getByRole("region", { name: "Price history" })).toContainText("PriceBuddy");
  await look("imported-history");
});
