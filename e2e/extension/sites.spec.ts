import { BUNDLED_RULES } from "@lowtide/extractors/links";
import { expect, lookAt, ringAlarm, test } from "./fixtures.ts";
import { PRODUCTS, stock } from "./shops.ts";

function boxesWithAndWithoutPanel() {
  const boxes = () => [...document.querySelectorAll("body, body *")].map((one) => one.getBoundingClientRect().toJSON());
  const withPanel = boxes();
  document.querySelector("[data-lowtide=panel]").remove();
  return [withPanel, boxes()];
}

test("on every supported site: the chart, a watch in one click, a drop and a notification @once", async ({
  app,
  admin,
  page,
  panel,
  options,
  context,
  paired: _,
  openPopup,
}) => {
  expect(Object.keys(PRODUCTS).sort()).toEqual(BUNDLED_RULES.map(({ name }) => name).sort());
  await admin.api.me.update.mutate({ digestSeconds: 0 });
  const [worker] = context.serviceWorkers();
  // Notifications close by themselves, so each is noted when the browser has taken it.
  await worker.evaluate(`{
    const create = chrome.notifications.create.bind(chrome.notifications);
    globalThis.titles = [];
    chrome.notifications.create = (id, fields, done) =>
      create(id, fields, (shownId) => {
        if (shownId) titles.push(fields.title.replace(/\\s/g, " "));
        done(shownId);
      });
  }`);
  const titles = [];
  for (const [rule, { shown, dropped, minor }] of Object.entries(PRODUCTS)) {
    await test.step(rule, async () => {
      const product = await stock(app, rule);
      const history = () => admin.api.history.get.query({ id: product.id, range: "all" });
      await expect.poll(async () => (await history()).points).toHaveLength(8);
      await page.goto(product.url);
      await expect(panel.locator("path.recharts-line-curve").first()).toBeVisible();
      await expect(panel.locator("[data-gap=out_of_stock]")).toBeVisible();
      await expect(panel).toContainText(`${shown} Good price, 9% under usual`);
      await expect(panel).toContainText("Data165 days");
      await panel.getByRole("button", { name: "Watch" }).click();
      await expect(panel).toContainText("Watching for");
      const { items } = await admin.api.watches.list.query({ listingId: product.id });
      expect(items).toMatchObject([{ kind: "under", targetMinor: Math.round(minor * 0.9) }]);
      await expect(page.locator("body [id^=recharts]"), "the chart leaves the shop's body alone").toHaveCount(0);
      if (rule === "amazon") await lookAt(page, "panel");

      const [withPanel, without] = await page.evaluate(boxesWithAndWithoutPanel);
      expect(withPanel, "the panel shifts nothing").toEqual(without);

      product.drop();
      await admin.api.listings.check.mutate({ id: product.id });
      await expect
        .poll(async () => (await admin.api.alerts.list.query()).items[0])
        .toMatchObject({ listingId: product.id, status: "sent" });
      await ringAlarm(options);
      titles.push(`Now ${dropped}`);
      await expect.poll(() => worker.evaluate("titles")).toEqual(titles);
    });
  }
  const badge = () => options.evaluate("chrome.action.getBadgeText({})");
  await expect.poll(badge).toBe("8");

  await page.goto("https://www.walmart.com/robots.txt");
  const popup = await openPopup();
  await expect(popup.getByRole("listitem")).toHaveCount(8);
  await lookAt(popup, "alerts");
  await popup.getByRole("button", { name: "Mark as seen" }).click();
  await expect.poll(badge).toBe("");
  expect(await admin.api.inbox.unseen.query()).toEqual({ count: 0 });
  await popup.getByRole("button", { name: "Watches" }).click();
  await expect(popup.getByRole("listitem").filter({ hasText: "Met:" })).toHaveCount(8);
  await lookAt(popup, "watches");
  expect(await worker.evaluate("titles"), "each is shown once").toEqual(titles);
});
