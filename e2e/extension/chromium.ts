import { fileURLToPath } from "node:url";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../support/browser.ts";
import type { RecordingProxy } from "./proxy.ts";

export function buildFolder(browser: "chrome" | "firefox"): string {
  return fileURLToPath(new URL(`../../apps/extension/build/${browser}-mv3-prod`, import.meta.url));
}

export function launchWithExtension(proxy: RecordingProxy, switches: string[] = []): Promise<BrowserContext> {
  const folder = buildFolder("chrome");
  return chromium.launchPersistentContext("", {
    ...LAUNCH_OPTIONS,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    args: [
      `--disable-extensions-except=${folder}`,
      `--load-extension=${folder}`,
      `--proxy-server=127.0.0.1:${proxy.port}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--ignore-certificate-errors",
      // For a click on the toolbar's button.
      "--enable-unsafe-extension-debugging",
      ...switches,
    ],
  });
}

async function pageAt(context: BrowserContext, ending: string): Promise<Page> {
  for (;;) {
    const found = context.pages().find((page) => page.url().endsWith(ending));
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** The page that the extension opens by itself when it is installed. */
export function firstRunPage(context: BrowserContext): Promise<Page> {
  return pageAt(context, "/options.html");
}

/** Agrees on the first-run page, and gives the web app's page that this opens. */
export async function agree(options: Page, server: string): Promise<Page> {
  // Nothing can click the browser's own prompt. It is not shown for an origin that was allowed in its settings.
  const settings = await options.context().newPage();
  await settings.goto("chrome://extensions");
  const allowed = JSON.stringify([new URL(options.url()).host, `${server}/*`]);
  await settings.evaluate(`chrome.developerPrivate.addHostPermission(...${allowed})`);
  await settings.close();
  await options.getByLabel("Your server’s address").fill(new URL(server).host);
  await options.getByRole("button", { name: "Agree and connect" }).click();
  return pageAt(options.context(), "/settings/extension");
}
