import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freshStorage } from "../support/fresh-storage.ts";
import { runCommand } from "../support/run-command.ts";
import { BIN } from "../support/serve-process.ts";

test.runIf(process.platform === "linux")(
  "the server starts again in place with the allocator's settings, keeps the operator's, and stops cleanly",
  async () => {
    const { environment, release } = await freshStorage();
    const env = { ...environment, LOWTIDE_PORT: "0", MALLOC_ARENA_MAX: "5" };
    const child = spawn(process.execPath, ["--max-old-space-size=900", BIN, "serve"], { env });
    onTestFinished(() => {
      child.kill("SIGKILL");
      release();
    });
    const errors = child.stderr.toArray();
    expect(String(await once(child.stdout, "data"))).toContain("Lowtide is running at");

    const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8").split("\0");
    expect(read("environ")).toEqual(expect.arrayContaining(["MALLOC_MMAP_THRESHOLD_=131072", "MALLOC_ARENA_MAX=5"]));
    expect(read("cmdline")).toContain("--max-old-space-size=900");
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
    expect((await errors).join("")).toBe("");
  },
);

// It runs the bundle, which `npm test` has built.
test("under `npm start`, the server stops when npm's shell is told to", async () => {
  const { environment, release } = await freshStorage();
  const env = { ...environment, LOWTIDE_PORT: "0" };
  // The last command keeps any shell from becoming the server.
  const script = 'LOWTIDE_NPM_SHELL=$$ "$@" serve; true';
  const shell = spawn("/bin/sh", ["-c", script, "sh", process.execPath, BIN], { env, detached: true });
  let hasEnded = false;
  shell.on("close", () => {
    hasEnded = true;
  });
  onTestFinished(() => {
    if (!hasEnded) process.kill(-shell.pid, "SIGKILL");
    release();
  });
  expect(String(await once(shell.stdout, "data"))).toContain("Lowtide is running at");

  shell.kill("SIGTERM");
  // The shell's pipes close only once the server has ended too.
  await expect.poll(() => hasEnded).toBe(true);
});

test.each(["no other Node", "a copy as old"])(
  "an old Node that finds %s says how to get a newer one",
  async (found) => {
    const { environment, release } = await freshStorage();
    onTestFinished(release);
    const alone = join(environment.LOWTIDE_DATA_DIR, "lowtide.mjs");
    copyFileSync(BIN, alone);
    if (found === "a copy as old") {
      const copy = join(environment.LOWTIDE_DATA_DIR, "node_modules", "node");
      mkdirSync(copy, { recursive: true });
      writeFileSync(join(copy, "package.json"), JSON.stringify({ bin: { node: "node" } }));
      symlinkSync(process.execPath, join(copy, "node"));
    }
    const asOld = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.0.0" })';
    const command = [process.execPath, "--import", asOld, alone];
    expect(await runCommand(["doctor"], { environment: { NODE_PATH: "" }, command })).toMatchObject({
      status: 1,
      errors: expect.stringMatching(/^Lowtide needs Node 26.*install script/),
    });
  },
);
