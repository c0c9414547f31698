#!/usr/bin/env node
// Starts the program on the pinned Node, whichever Node the machine has.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import module from "node:module";
import { fileURLToPath } from "node:url";

const OLDEST_NODE = 26;
// Left to itself, glibc keeps the memory of every page that was read. It takes these only as a process starts.
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: "131072", MALLOC_ARENA_MAX: "2" };

// Node can be built without Temporal.
const isRecent = Number.parseInt(process.versions.node, 10) >= OLDEST_NODE && "Temporal" in globalThis;
// A channel to a parent process would not survive it.
const canReplaceItself = process.execve && process.platform !== "win32" && !process.channel;
const wantsAllocator =
  process.platform === "linux" && process.argv[2] === "serve" && !("MALLOC_MMAP_THRESHOLD_" in process.env);

if (!isRecent) {
  startAgain(pinnedNode(), []);
} else if (wantsAllocator && canReplaceItself) {
  startAgain(process.execPath, process.execArgv);
} else {
  const npmShell = process.env.LOWTIDE_NPM_SHELL;
  if (process.env.LOWTIDE_LAUNCHED) endWithLauncher();
  if (npmShell) (await import("./stop-with-shell.js")).stopWithShell(npmShell);
  // First, since the compile cache is kept by V8's flags.
  await import("./limit-heap.js");
  module.enableCompileCache();
  // A checkout runs its source, except under `npm start`, which has just bundled it. The package has only the bundle.
  const source = new URL("../apps/backend/src/cli/main.ts", import.meta.url);
  await import(existsSync(source) && !npmShell ? source : "../apps/backend/dist/program/main.js");
}

function pinnedNode() {
  const require = module.createRequire(import.meta.url);
  try {
    const node = require.resolve(`node/${require("node/package.json").bin.node}`);
    // A copy left by an older Lowtide would start itself for ever.
    if (node === process.execPath) throw new Error("This is the copy.");
    return node;
  } catch {
    console.error(
      `Lowtide needs Node ${OLDEST_NODE} with Temporal, and this is ${process.version}. ` +
        "The copy that it brings is missing or out of date. " +
        "In a clone, run `npm run build`. Otherwise install Lowtide again, and let npm run the install script of `node`.",
    );
    process.exit(1);
  }
}

function startAgain(node, options) {
  const args = [...options, fileURLToPath(import.meta.url), ...process.argv.slice(2)];
  const env = { ...ALLOCATOR, ...process.env };
  if (canReplaceItself) process.execve(node, [node, ...args], env);
  const child = spawn(node, args, {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...env, LOWTIDE_LAUNCHED: "1" },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (status) => process.exit(status ?? 1));
}

// A launcher that is killed cannot pass the signal on, and must leave no server behind.
function endWithLauncher() {
  delete process.env.LOWTIDE_LAUNCHED;
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
}
