import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";

test.use({ baseURL: undefined });

const DEMO = join(import.meta.dirname, "demo.ts");

/** Runs the command in a process group and a scratch folder of its own, until the demo has printed its link. */
async function startDemo(opened: DisposableStack, command: string, args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-demo-"));
  opened.defer(() => rmSync(folder, { recursive: true, force: true }));
  const env = { ...process.env, LOWTIDE_PORT: "0", TMPDIR: folder };
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  opened.defer(() => child.stdout.readable && process.kill(-child.pid, "SIGKILL"));
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await expect.poll(() => printed).toMatch(/DEMO.*Ctrl-C/s);
  return { child, folder, link: /http\S+/.exec(printed)[0] };
}

test("the demo's link leads to a chart and an alert, and Ctrl-C leaves nothing", { tag: "@once" }, async ({ page }) => {
  using opened = new DisposableStack();
  const { child, folder, link } = await startDemo(opened, process.execPath, [DEMO]);
  await page.goto(link);
  await expect(page.getByText("This is a demo")).toBeVisible();
  await expect(page.locator("svg").getByText("Target $200.00")).toBeVisible();
  await page.getByRole("link", { name: "Inbox 1 new" }).click({ timeout: 60_000 });
  await expect(page.getByRole("main").getByRole("listitem")).toContainText(/headphones.*\$189\.00/);

  await page.close();
  expect(readdirSync(folder)).toHaveLength(1);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(readdirSync(folder)).toEqual([]);
});

test("the demo stops when npm's shell is told to, and leaves nothing", { tag: "@once" }, async () => {
  using opened = new DisposableStack();
  // The last command keeps any shell from becoming the demo.
  const { child, folder } = await startDemo(opened, "/bin/sh", ["-c", '"$@" $$; true', "sh", process.execPath, DEMO]);
  child.kill("SIGTERM");
  // The shell's pipe closes only once the demo has ended too.
  await expect.poll(() => child.stdout.readable).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
});
