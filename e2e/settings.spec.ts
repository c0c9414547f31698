import { HOME_SERVER } from "./support/browser.ts";
import { CATALOGUE } from "./support/catalogue.ts";
import { expect, REFUSED, test } from "./support/fixtures.ts";

test("a channel is added, tested, logged and removed", async ({ page, app, admin, look, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  app.shop.serve("/hook", { status: 200 });
  await page.goto("/settings");
  await page.getByRole("button", { name: "Add a channel" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Type").selectOption("Telegram");
  await dialog.getByLabel("Bot token").fill("my bot");
  await dialog.getByLabel("Chat ID").fill("42");
  await dialog.getByRole("button", { name: "Add" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Bot token must be the token from @BotFather");
  await look("add-channel");
  await dialog.getByLabel("Type").selectOption("Webhook");
  await dialog.getByLabel("Webhook address").fill(`${app.shop.origin}/hook`);
  await dialog.getByLabel("Name").fill("Home");
  await dialog.getByRole("button", { name: "Add" }).click();
  await expect(dialog.getByLabel("Signing secret")).toHaveValue(/^whsec_/);
  await dialog.getByRole("button", { name: "Done" }).click();

  const { id } = await app.seed(CATALOGUE.kettle);
  await admin.api.watches.create.mutate({ listingId: id, targetMinor: 45_00 });
  await expect.poll(async () => (await admin.api.alerts.list.query()).items[0]?.status).toBe("sent");
  app.shop.serve("/hook", { status: 500 });
  await page.getByRole("button", { name: "Test Home" }).click();
  await expect(page.getByText(/The test failed.*500/)).toBeVisible();
  await expect(page.getByRole("region", { name: "Delivery log" })).toContainText(/Steel kettle.*Home.*Delivered/);
  await look("settings");
  await page.getByRole("button", { name: "Remove Home" }).click();
  await dialog.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("button", { name: "Test Home" })).toBeHidden();
});

test("every form gives the server a channel that it accepts", { tag: "@once" }, async ({ page, app, admin }) => {
  const address = `${app.shop.origin}/hook`;
  const forms = {
    ntfy: { Topic: "deals", Server: app.shop.origin },
    Telegram: { "Bot token": "123:abc", "Chat ID": "42" },
    Discord: { "Webhook address": address },
    Slack: { "Webhook address": address },
    Apprise: { "Notify address": address, "Apprise URL": "json://receiver" },
    "Atom feed": {},
  };
  await page.goto("/settings");
  const dialog = page.getByRole("dialog");
  for (const [type, fields] of Object.entries(forms)) {
    await page.getByRole("button", { name: "Add a channel" }).click();
    await dialog.getByLabel("Type").selectOption(type);
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
    await dialog.getByRole("button", { name: "Add" }).click();
    if (type !== "Atom feed") await expect(dialog).toBeHidden();
  }
  await expect(dialog.getByLabel("Feed address")).toHaveValue(/\/feed/);
  expect((await admin.api.channels.list.query()).items.map(({ name }) => name)).toEqual(Object.keys(forms));
});

test("timing and the default rule are saved, and turned off again", async ({ page, admin, look }) => {
  await page.goto("/settings");
  const timing = page.getByRole("region", { name: "When you are told" });
  const switches = ["Quiet hours", "Only a summary", "A daily cap"].map((name) =>
    timing.getByRole("checkbox", { name }),
  );
  for (const box of switches) await box.check();
  await timing.getByLabel("Gather alerts").selectOption("Within 15 minutes");
  await timing.getByLabel("Until").fill("06:30");
  await timing.getByLabel("Day", { exact: true }).selectOption("Sundays");
  await timing.getByLabel("Messages a day").fill("3");
  await timing.getByLabel("Time zone").selectOption("Europe/Berlin");
  await look("timing");
  await timing.getByRole("button", { name: "Save" }).click();
  const rule = page.getByRole("region", { name: "Default rule" });
  await rule.getByLabel("Drop, in percent", { exact: false }).first().fill("20");
  await rule.getByRole("button", { name: "Save" }).click();
  const me = () => admin.api.me.get.query();
  await expect.poll(me).toMatchObject({
    digestSeconds: 900,
    quietHours: { from: 22 * 60, to: 6 * 60 + 30 },
    summary: { minute: 18 * 60, weekday: 7 },
    dailyCap: 3,
    timeZone: "Europe/Berlin",
    defaultRule: { kind: "percent", percent: 20 },
  });

  await page.reload();
  await expect(timing.getByLabel("Until")).toHaveValue("06:30");
  for (const box of switches) await box.uncheck();
  await timing.getByRole("button", { name: "Save" }).click();
  await expect.poll(me).toMatchObject({ quietHours: null, summary: null, dailyCap: null, digestSeconds: 900 });
});

test.describe("over plain HTTP on a home network", () => {
  test.use({ environment: HOME_SERVER });

  test("all but push works", { tag: "@once" }, async ({ page, app, admin: _ }) => {
    await page.goto("/add");
    expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
    await page.getByLabel("Product link").fill(app.shop.set("toaster"));
    await page.getByRole("button", { name: "Show the price" }).click();
    await page.getByRole("button", { name: "Use $90.00" }).click();
    await page.getByRole("button", { name: "Watch", exact: true }).click();
    await page.getByRole("link", { name: "Get them on your phone" }).click();
    await expect(page.getByText("only over HTTPS")).toBeVisible();
    await page.getByRole("link", { name: "Account" }).click();
    await page.getByRole("button", { name: "New token" }).click();
    await page.getByLabel("Name").fill("Script");
    await page.getByRole("button", { name: "Create" }).click();
    await expect(page.getByRole("textbox", { name: "Token" })).toBeFocused();
  });
});
