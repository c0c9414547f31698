import type { Locator, Page } from "@playwright/test";
import { seriousViolations } from "../support/accessibility.ts";
import { HOME_SERVER } from "../support/browser.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { agree, firstRunPage, launchWithExtension } from "./chromium.ts";
import { type RecordingProxy, startProxy } from "./proxy.ts";

export { expect };

interface Fixtures {
  wire: RecordingProxy;
  /** Further switches for the browser. */
  switches: string[];
  /** The options page, as it opens at the first run. */
  options: Page;
  /** The web app's page, once the extension is connected and paired. */
  paired: Page;
  /** The panel in `page`. */
  panel: Locator;
  /** Clicks the toolbar's button for `page`, and gives the popup. */
  openPopup(): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  environment: HOME_SERVER,
  switches: [[], { option: true }],
  wire: async ({ app }, use) => {
    using wire = await startProxy(app);
    await use(wire);
  },
  context: async ({ wire, switches }, use) => {
    await using context = await launchWithExtension(wire, switches);
    // It takes over the first blank tab, so no other may be opened before.
    await firstRunPage(context);
    await use(context);
  },
  options: async ({ context }, use) => use(await firstRunPage(context)),
  paired: async ({ app, admin, options }, use) => {
    const webApp = await agreeAndPair(options, app.url);
    await expect(options.getByText(`Paired with ${admin.email}`)).toBeVisible();
    await use(webApp);
  },
  panel: ({ page, expectedErrors }, use) => {
    // The fixture shop has no pictures for these pages.
    expectedErrors.push(/status of 404/);
    return use(page.getByRole("region", { name: "Lowtide price history" }));
  },
  openPopup: ({ context, page, options }, use) =>
    use(async () => {
      const { host: id } = new URL(options.url());
      const tools = await context.browser()?.newBrowserCDPSession();
      const { targetInfos = [] } = (await tools?.send("Target.getTargets", { filter: [{ type: "tab" }] })) ?? {};
      const targetId = targetInfos.find(({ url }) => url === page.url())?.targetId ?? "";
      await page.bringToFront();
      await tools?.send("Extensions.triggerAction", { id, targetId });
      // The click has granted activeTab. Playwright cannot drive the real popup, so a copy opens behind the shop's tab.
      const opened = context.waitForEvent("page");
      await options.evaluate(`chrome.tabs.create({ url: "popup.html", active: false })`);
      const popup = await opened;
      await popup.setViewportSize({ width: 400, height: 600 });
      return popup;
    }),
});

/** Gives the web app's page. */
export async function agreeAndPair(options: Page, server: string): Promise<Page> {
  const webApp = await agree(options, server);
  await webApp.getByRole("button", { name: "Pair this browser" }).click();
  await expect(webApp.getByText("This browser is paired")).toBeVisible();
  return webApp;
}

/** Calls the background as the extension's own pages do, and gives its whole reply. */
export function askBackground(options: Page, name: string, input: object): Promise<unknown> {
  return options.evaluate(`chrome.runtime.sendMessage(${JSON.stringify({ name, input })})`);
}

/** Lets the extension's timer go off now. */
export async function ringAlarm(options: Page): Promise<void> {
  await options.evaluate(`chrome.alarms.create("now", { when: Date.now() })`);
}

/** Checks the extension's own parts of a page, light and dark. With LOWTIDE_SCREENSHOTS set to a folder, saves them. */
export async function lookAt(page: Page, name: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const part = page.url().startsWith("http") ? "[data-lowtide=panel]" : ".lowtide";
    expect.soft(await seriousViolations(page, part), `axe on ${name}`).toEqual([]);
    const folder = process.env.LOWTIDE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/extension-${name}-${colorScheme}.png`, caret: "initial" });
  }
}
