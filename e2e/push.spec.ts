import { createECDH } from "node:crypto";
import { LAUNCH_OPTIONS } from "./support/browser.ts";
import { expect, test } from "./support/fixtures.ts";

// The headless shell neither installs an app nor shows a notification.
test.use({ launchOptions: LAUNCH_OPTIONS });

test("the app can be installed, and shows a push", { tag: "@once" }, async ({ page, context, app, admin: _ }) => {
  await context.grantPermissions(["notifications"]);
  const browser = await context.newCDPSession(page);
  const activated = new Promise<string>((resolve) =>
    browser.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
      for (const { status, registrationId } of versions) if (status === "activated") resolve(registrationId);
    }),
  );
  await browser.send("ServiceWorker.enable");
  // The browser's push service is on the internet, so its subscription is stood in for.
  const key = createECDH("prime256v1").generateKeys("base64url");
  const subscription = { endpoint: `${app.shop.origin}/push`, keys: { p256dh: key, auth: "A".repeat(22) } };
  await page.addInitScript((json) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => json });
  }, subscription);
  app.shop.serve("/push", { status: 201 });
  await page.goto("/settings");
  await page.getByRole("button", { name: "Notify this device" }).click();
  await page.getByRole("button", { name: "Test Computer" }).click();
  await expect(page.getByText("The test was sent")).toBeVisible();

  const data = JSON.stringify({ title: "$39.00: Kettle", body: "Was $45.00", url: app.shop.origin, tag: "alert" });
  // Asking Chromium for its notifications can drop one that it is about to show, so each look comes before a push.
  // The pushes share a tag, and so replace each other.
  const shown = async () => {
    const seen = await page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, data: url }) => [title, url]);
    });
    await browser.send("ServiceWorker.deliverPushMessage", { origin: app.url, registrationId: await activated, data });
    return seen;
  };
  await expect.poll(shown).toEqual([["$39.00: Kettle", app.shop.origin]]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's browser context counts as a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
