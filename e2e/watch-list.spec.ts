import { gzipSync } from "node:zlib";
import { changePolicy } from "@lowtide/backend/schedule/policy";
import { CATALOGUE } from "./support/catalogue.ts";
import { expect, REFUSED, test } from "./support/fixtures.ts";

async function watchCatalogue(app, { api }) {
  const watch = async (seed, terms) => {
    const seeded = await app.seed(seed);
    await api.watches.create.mutate({ listingId: seeded.id, ...terms });
    return seeded;
  };
  await watch(CATALOGUE.headphones, { targetMinor: 200_00 });
  await watch(CATALOGUE.kettle, { targetMinor: 44_00, tags: ["kitchen"] });
  await watch(CATALOGUE.boots, { kind: "restock" });
  return watch(CATALOGUE.espresso, { targetMinor: 450_00, tags: ["kitchen"] });
}

const rowsOf = (page) => page.getByRole("list", { name: "Watches" }).getByRole("listitem");

test("the list is searched, filtered and sorted, and follows the shop", async ({ page, app, admin, look }) => {
  const espresso = await watchCatalogue(app, admin);
  await page.goto("/");
  const rows = rowsOf(page);
  await expect(rows).toContainText(["Steel kettle", "headphones", "Espresso", "boots"]);
  await expect(rows.nth(1)).toContainText(/\$229\.00.*\$200\.00.*13% to go.*Watching/);
  await expect(rows.nth(3)).toContainText("Out of stock");
  await expect(rows.first().locator("[data-sparkline]")).toHaveAttribute("d", /^M0,/);
  await expect(rows.first()).toContainText("↓ 14% · 90-day low");
  await look("list");

  await page.getByLabel("Sort by").selectOption("Name");
  await expect(rows).toContainText(["Espresso", "boots", "kettle", "headphones"]);
  await page.getByRole("button", { name: "Just dropped" }).click();
  await expect(rows).toHaveText([/kettle/, /headphones/]);
  await page.getByRole("button", { name: "At its low" }).click();
  await expect(rows).toHaveText([/kettle/]);
  await page.getByRole("button", { name: /^All ·/ }).click();
  await page.getByLabel("Show a tag").selectOption("kitchen");
  await page.getByLabel("Search your watches").fill("GRINDER éspresso");
  await expect(rows).toHaveText([/Espresso/]);
  await rows.getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Price history" })).toBeVisible();
  await page.goBack();
  await expect(rows).toHaveText([/Espresso/]);
  await page.getByLabel("Search your watches").fill("bicycle");
  await page.getByRole("link", { name: "Show all" }).click();

  app.shop.set(espresso.slug, { failure: { status: 404 } });
  await admin.api.listings.check.mutate({ id: espresso.id });
  await page.getByRole("button", { name: "Needs attention · 1" }).click();
  await expect(rows).toHaveText([/Espresso.*Cannot check/]);
});

test("watches are edited in place and in bulk, and a delete can be undone", async ({
  page,
  app,
  admin,
  look,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  await watchCatalogue(app, admin);
  await page.goto("/");
  const rows = rowsOf(page);
  const kettle = rows.filter({ hasText: "kettle" });
  await kettle.getByRole("button", { name: /^Target/ }).click();
  await page.getByLabel("Target price in USD").fill("-3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("is negative");
  await look("list-edit");
  await page.getByLabel("Target price in USD").fill("45,50");
  await page.keyboard.press("Enter");
  await expect(kettle).toContainText(/\$45\.50.*Target met/);

  await kettle.getByRole("button", { name: /^Favourite/ }).click();
  await expect(page.getByRole("button", { name: "Favourites · 1" })).toBeVisible();
  for (const [action, state] of [
    ["Snooze for a week", "Snoozed"],
    ["I bought it", "Bought"],
    ["Resume", "Target met"],
  ]) {
    await kettle.getByRole("button", { name: /^Actions/ }).click();
    await page.getByRole("menuitem", { name: action }).click();
    await expect(kettle).toContainText(state);
  }

  await page.getByLabel("Select all").check();
  await kettle.getByRole("checkbox").uncheck();
  await look("list-bulk");
  await page.getByRole("button", { name: "Tag", exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").fill("gifts");
  await page.keyboard.press("Enter");
  await expect(rows.filter({ hasText: "#gifts" })).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Selected watches" })).toBeHidden();
  await page.getByLabel("Select all").check();
  await page.getByLabel("Show a tag").selectOption("gifts");
  await page.getByRole("button", { name: "Delete" }).click();
  const undo = page.getByRole("status").filter({ hasText: "3 watches deleted." }).getByRole("button", { name: "Undo" });
  await expect(undo).toBeFocused();
  // The pointer on it keeps the toast open, however slow the machine.
  await undo.hover();
  await expect(rows).toHaveCount(0);
  expect((await admin.api.watches.list.query()).items).toHaveLength(1);
  await page.keyboard.press("Enter");
  await expect(rows).toHaveCount(3);
});

test("a long list draws only its rows on screen, and loads within the budget", { tag: "@once" }, async ({
  page,
  app,
  admin,
}) => {
  const { id } = await app.seed(CATALOGUE.espresso);
  const create = (_, index) => admin.api.watches.create.mutate({ listingId: id, targetMinor: 100 * (index + 1) });
  await Promise.all(Array.from({ length: 60 }, create));
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto("/");
  const rows = rowsOf(page);
  await expect(rows.first()).toContainText("$60.00");
  expect(await rows.count()).toBeLessThan(20);
  await page.keyboard.press("End");
  await expect(rows.last()).toContainText("$1.00");
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test("a shop that refuses checks gets a banner and a notice", async ({ page, app, admin, look }) => {
  await watchCatalogue(app, admin);
  // A block takes an hour to count, so it is stored as the checker would then store it.
  const block = { site: app.shop.host, since: Date.parse("2020-01-31T12:00Z"), detail: "It showed a CAPTCHA." };
  await changePolicy(app.services.context, () => ({ blocks: [block] }));
  await expect.poll(async () => (await admin.api.inbox.notices.query({})).items).toHaveLength(1);
  await expect.poll(async () => (await admin.api.schedule.blocked.query()).items).toHaveLength(1);
  await page.goto("/inbox");
  const banner = page.getByRole("note");
  await expect(banner).toContainText(`refused by ${block.site}, since Jan 31, 2020, 1:00 PM`);
  const notice = page.getByRole("main").getByRole("listitem");
  await expect(notice).toHaveText([/is refusing Lowtide's checks.*New.*It showed a CAPTCHA/]);
  await look("banner");

  await banner.getByRole("button", { name: "Dismiss" }).click();
  await expect(banner).toBeHidden();
  await expect.poll(() => admin.api.inbox.unseen.query()).toEqual({ count: 0 });
  await Promise.all([page.waitForResponse("**/schedule.blocked"), page.reload()]);
  await expect(notice).not.toContainText("New");
  await expect(banner).toBeHidden();
});

test("a lost connection is told, and the list recovers", { tag: "@once" }, async ({
  page,
  app,
  admin,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await watchCatalogue(app, admin);
  await page.route("**/trpc/watches.overview", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("Lowtide cannot be reached");
  await page.unrouteAll();
  await expect(rowsOf(page)).toHaveCount(4);
});
