import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { getInstalledBrowsers } from "@puppeteer/browsers";
import puppeteer, { type Page } from "puppeteer-core";
import { browserCookie, startApp } from "../support/app.ts";
import { HOME_SERVER, onPath } from "../support/browser.ts";
import { buildFolder } from "./chromium.ts";
import { startProxy } from "./proxy.ts";
import { stock } from "./shops.ts";

async function findFirefox() {
  const cacheDir = fileURLToPath(new URL("../../node_modules/.cache/lowtide/browsers", import.meta.url));
  return onPath("firefox-esr", "firefox") ?? (await getInstalledBrowsers({ cacheDir })).at(-1).executablePath;
}

test("in Firefox: consent, pairing, the chart, a watch, a drop and a notification @once", async () => {
  await using app = await startApp(HOME_SERVER);
  using proxy = await startProxy(app);
  const admin = await app.setUp("admin@example.org");
  const product = await stock(app, "amazon");
  await using browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: await findFirefox(),
    acceptInsecureCerts: true,
    timeout: 0,
    defaultViewport: { width: 1280, height: 800 },
    // It lets the test into the extension's own pages.
    args: ["--remote-allow-system-access"],
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxy.port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxy.port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.trr.mode": 5,
      "network.dns.disablePrefetch": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      // Nothing can click the browser's own prompt, and a machine for tests has no desktop to notify.
      "extensions.webextOptionalPermissionPrompts": false,
      "alerts.useSystemBackend": false,
      "intl.locale.requested": "en-US",
    },
  });
  const { name, value } = browserCookie(app, admin);
  await browser.setCookie({ name, value, domain: new URL(app.url).hostname });
  await browser.installExtension(buildFolder("firefox"));

  async function pageAt(ending) {
    let found: Page | undefined;
    await expect
      .poll(async () => {
        for (const page of await browser.pages()) {
          if ((await page.evaluate("location.href").catch(() => "")).endsWith(ending)) found = page;
        }
        return found !== undefined;
      })
      .toBe(true);
    return found;
  }

  const options = await pageAt("/options.html");
  await options.locator("#server").fill(app.url);
  await options.locator("button::-p-text(Agree and connect)").click();
  const webApp = await pageAt("/settings/extension");
  await webApp.locator("button ::-p-text(Pair this browser)").click();
  await webApp.waitForSelector("::-p-text(This browser is paired)");

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(product.url);
  await page.waitForSelector("[data-lowtide=panel] >>> path.recharts-line-curve", { visible: true });
  await page.locator("[data-lowtide=panel] >>> button.primary").click();
  const panelText = () => page.$eval("[data-lowtide=panel] >>> section", (panel) => panel.textContent);
  await expect.poll(panelText).toMatch(/€169.99 Good price.*Watching for €152.99 or less/);
  const folder = process.env.LOWTIDE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/extension-firefox.png` });

  await options.evaluate("window.shown = []; browser.notifications.onShown.addListener((id) => shown.push(id))");
  product.drop();
  await admin.api.listings.check.mutate({ id: product.id });
  const alerts = async () => (await admin.api.alerts.list.query()).items;
  await expect.poll(alerts).toMatchObject([{ priceMinor: 13_599, status: "sent" }]);
  await options.evaluate(`browser.alarms.create("now", { when: Date.now() })`);
  await expect.poll(() => options.evaluate("shown")).toEqual([(await alerts())[0].id]);
  await expect.poll(() => options.evaluate("browser.action.getBadgeText({})")).toBe("1");

  await options.bringToFront();
  await options.locator("::-p-text(Report prices)").click();
  await expect
    .poll(() => options.evaluate(`browser.storage.local.get("sendsReports")`))
    .toEqual({ sendsReports: true });
  await page.bringToFront();
  const other = await stock(app, "ebay");
  other.drop();
  proxy.recorded.length = 0;
  await page.goto(other.url);
  await expect
    .poll(async () => (await admin.api.listings.get.query({ id: other.id })).offers.new.priceMinor)
    .toBe(4300);
  // Each install of an add-on has an origin of its own, which would tie these to the account's calls.
  const sent = proxy.recorded.filter(({ path }) => path.startsWith("/api/v1/")).map(({ headers }) => headers);
  expect(JSON.stringify(sent)).not.toMatch(/moz-extension|cookie|authorization|referer/);
  expect(errors).toEqual([]);
});
