import type { LaunchOptions } from "@playwright/test";
import which from "which";

/** A name for loopback that browsers do not trust as they do 127.0.0.1, as on a home network. */
export const HOME_NETWORK_HOST = "lowtide.test";

/** Chromium from PATH, else Playwright's own. It can reach nothing but loopback. */
export const LAUNCH_OPTIONS: LaunchOptions = {
  channel: "chromium",
  executablePath:
    ["chromium", "chromium-browser"].map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined,
  args: [
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
