import { execFile } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUNDLED_RULES } from "@lowtide/extractors/links";
import { expect, test } from "../support/fixtures.ts";
import { buildFolder } from "./chromium.ts";

test("the manifests ask for little, and Mozilla's linter finds no error @once", async () => {
  for (const browser of ["chrome", "firefox"]) {
    const folder = buildFolder(browser);
    const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
    expect(manifest.permissions).toEqual([
      "activeTab",
      "alarms",
      "declarativeNetRequestWithHostAccess",
      "notifications",
      "scripting",
      "storage",
    ]);
    expect(manifest.web_accessible_resources).toBeUndefined();
    const patterns = [...manifest.host_permissions, ...manifest.content_scripts.flatMap(({ matches }) => matches)];
    const sites = BUNDLED_RULES.flatMap(({ marketplaces }) => marketplaces.map(({ site }) => site));
    const named = patterns.map((pattern) => pattern.replace(/^https:\/\/(?:www|\*)\.|\/\*$/g, ""));
    expect(new Set(named)).toEqual(new Set(sites));
    const files = manifest.content_scripts.flatMap(({ js, css }) => [...js, ...css]);
    expect(files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0)).toBeLessThanOrEqual(30_000);
  }
  const webExt = join(buildFolder("firefox"), "../../node_modules/web-ext/bin/web-ext.js");
  const lint = [webExt, "lint", "--source-dir", buildFolder("firefox"), "--output", "json", "--no-config-discovery"];
  const { stdout } = await promisify(execFile)(process.execPath, lint, { env: { NO_UPDATE_NOTIFIER: "1" } });
  expect(JSON.parse(stdout).errors).toEqual([]);
});

test("the web app offers both builds, with the steps to install them", async ({ page, admin: _, look }) => {
  await page.goto("/settings/extension");
  await expect(page.getByText("Install the extension, and give it the address")).toBeVisible();
  for (const browser of ["Chrome", "Firefox"]) {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: `Download for ${browser}` }).click();
    const zip = readFileSync(await (await download).path());
    expect(zip.equals(readFileSync(`${buildFolder(browser.toLowerCase())}.zip`))).toBe(true);
  }
  await look("extension-page");
});
