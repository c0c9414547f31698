import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./workspace.mjs";

export function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Makes sure that the browser tests have their browser: from PATH, else Debian's as root, else a download. */
export function installBrowsers() {
  if (onPath(["chromium", "chromium-browser"])) return;
  if (process.getuid?.() === 0 && onPath(["apt-get"])) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  } else {
    run("playwright", ["install", "chromium"], { cwd: "e2e" });
  }
}
