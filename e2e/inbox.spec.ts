import { tell } from "@lowtide/backend/notify/notices";
import { MINUTE } from "@lowtide/shared";
import { expect, test } from "./support/fixtures.ts";

test("a long inbox is shown a page at a time, with nothing missing in between", async ({ page, app, admin, look }) => {
  const { context } = app.services;
  const { id: userId } = await admin.api.me.get.query();
  const { id: listingId } = await app.seed({ title: "Kettle", new: [[1, 900]] });
  const now = Date.now();
  const alert = { userId, id: "old", watchId: "gone", epoch: 0, listingId, series: "new", status: "sent" };
  const prices = { priceMinor: 900, previousMinor: null, targetMinor: 1000 };
  await context.storage.tables.alerts.put([
    { ...alert, ...prices, position: (now - MINUTE) * 1000, stamp: now * 1000 },
  ]);
  for (let number = 1; number <= 60; number += 1) {
    await tell(context, userId, { cause: [number], title: `Notice ${number}`, text: "The page is gone." });
  }

  await page.goto("/inbox");
  const entries = page.getByRole("main").getByRole("listitem");
  await expect(entries).toHaveCount(50);
  await expect(entries.filter({ hasText: "Kettle" })).toHaveCount(0);
  await look("long-inbox");
  await page.getByRole("button", { name: "Show older" }).click();
  await expect(entries).toHaveCount(61);
  await expect(entries.last()).toContainText("Kettle");
  await expect(page.getByRole("button", { name: "Show older" })).toBeHidden();
});
