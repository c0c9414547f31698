import { tell } from "@lowtide/backend/notify/notices";
import { MINUTE } from "@lowtide/shared";
import { expect, test } from "./support/fixtures.ts";

const PRICES = { priceMinor: 900, previousMinor: null, targetMinor: 1000 };
const ALERT = { id: "old", watchId: "gone", epoch: 0, series: "new", status: "sent", ...PRICES };

test("an alert that no channel took, and one that was a repeat, say why", async ({ page, app, admin, look }) => {
  const { id: userId } = await admin.api.me.get.query();
  const { id: listingId } = await app.seed({ title: "Kettle", new: [[1, 900]] });
  const { id: channelId } = await admin.api.channels.add.mutate({ type: "feed", name: "Home" });
  const at = Date.now();
  const alert = { ...ALERT, userId, listingId, position: at * 1000, stamp: at * 1000 };
  const refused = { status: "failed", attempts: 1, at, detail: "home.example refused this message (413)." };
  await app.services.context.storage.tables.alerts.put([
    { ...alert, id: "refused", deliveries: { [channelId]: refused } },
    { ...alert, id: "repeat", status: "withdrawn", withdrawnFor: "already_told" },
  ]);
  await page.goto("/inbox");
  await expect(page.getByRole("main").getByRole("listitem")).toContainText([
    "you had been told already",
    `This alert did not reach you.Home: ${refused.detail}`,
  ]);
  await look("undelivered");
});

test("a long inbox is shown a page at a time, with nothing missing in between", async ({ page, app, admin, look }) => {
  const { context } = app.services;
  const { id: userId } = await admin.api.me.get.query();
  const { id: listingId } = await app.seed({ title: "Kettle", new: [[1, 900]] });
  const now = Date.now();
  await context.storage.tables.alerts.put([
    { ...ALERT, userId, listingId, position: (now - MINUTE) * 1000, stamp: now * 1000 },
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
