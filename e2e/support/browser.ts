import type { LaunchOptions } from "@playwright/test";
import which from "which";

/** A name for loopback that browsers do not trust as they do 127.0.0.1, as on a home network. */
const HOME_NETWORK_HOST = "lowtide.test";

/** The settings of a server on plain HTTP under that name, as a household's is. */
export const HOME_SERVER = { LOWTIDE_PUBLIC_URL: `http://${HOME_NETWORK_HOST}:0` };

export function onPath(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/** Chromium from PATH, else Playwright's own. It can reach nothing but loopback. */
export const LAUNCH_OPTIONS: LaunchOptions = {
  channel: "chromium",
  executablePath: onPath("chromium", "chromium-browser"),
  args: [
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};

/** Its headless shell, where there is one, takes a third less CPU. It loads no extension, and shows no notification. */
const shell = onPath("chromium-headless-shell");
export const LIGHT_LAUNCH_OPTIONS: LaunchOptions = shell
  ? { ...LAUNCH_OPTIONS, executablePath: shell }
  : LAUNCH_OPTIONS;
