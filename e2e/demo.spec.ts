import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";

test.use({ baseURL: undefined });

test("the demo's link leads to a chart and an alert, and Ctrl-C leaves nothing", { tag: "@once" }, async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-demo-"));
  const env = { ...process.env, LOWTIDE_PORT: "0", TMPDIR: folder };
  const demo = spawn(process.execPath, [join(import.meta.dirname, "demo.ts")], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    let printed = "";
    demo.stdout.on("data", (text) => {
      printed += text;
    });
    await expect.poll(() => printed).toMatch(/DEMO.*Ctrl-C/s);
    await page.goto(/http\S+/.exec(printed)[0]);
    await expect(page.getByText("This is a demo")).toBeVisible();
    await expect(page.locator("svg").getByText("Target $200.00")).toBeVisible();
    await page.getByRole("link", { name: "Inbox 1 new" }).click({ timeout: 60_000 });
    await expect(page.getByRole("main").getByRole("listitem")).toContainText(/headphones.*\$189\.00/);

    await page.close();
    expect(readdirSync(folder)).toHaveLength(1);
    demo.kill("SIGINT");
    expect(await once(demo, "exit")).toEqual([0, null]);
    expect(readdirSync(folder)).toEqual([]);
  } finally {
    demo.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
});
