import { join } from "node:path";
import { onPath, root, run } from "./workspace.mjs";

const BROWSERS = [
  {
    commands: ["chromium", "chromium-browser"],
    debian: ["chromium", "chromium-headless-shell"],
    download: ["playwright", ["install", "chromium"]],
  },
  {
    commands: ["firefox-esr", "firefox"],
    debian: ["firefox-esr"],
    download: ["browsers", ["install", "firefox@stable", "--path", join(root, "node_modules/.cache/lowtide/browsers")]],
  },
];

/** Makes sure that the browser tests have their browsers: from PATH, else Debian's as root, else a download. */
export function installBrowsers() {
  const missing = BROWSERS.filter(({ commands }) => !onPath(commands));
  if (missing.length === 0) return;
  if (process.getuid?.() === 0 && onPath(["apt-get"])) {
    const packages = missing.flatMap(({ debian }) => debian);
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", ...packages], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  } else {
    for (const { download } of missing) run(...download, { cwd: "e2e" });
  }
}
