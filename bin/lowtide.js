#!/usr/bin/env node
// Starts the program on the pinned Node, whichever Node the machine has.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import module from "node:module";
import { fileURLToPath } from "node:url";

const OLDEST_NODE = 24;

if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) {
  if (process.env.LOWTIDE_LAUNCHED) endWithLauncher();
  module.enableCompileCache();
  // A checkout runs its source. The package has only the bundle.
  const source = new URL("../apps/backend/src/cli/main.ts", import.meta.url);
  await import(existsSync(source) ? source : "../apps/backend/dist/program/main.js");
} else {
  launch();
}

function launch() {
  const require = module.createRequire(import.meta.url);
  const node = require.resolve(`node/${require("node/package.json").bin.node}`);
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...process.env, LOWTIDE_LAUNCHED: "1" },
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
