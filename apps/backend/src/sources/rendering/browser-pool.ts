import { MINUTE, SECOND } from "@lowtide/shared";
import pLimit from "p-limit";
import type { Browser, BrowserContext } from "playwright-core";
import which from "which";
import { USER_AGENT } from "../guarded-client.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MOST_PAGES = 2;
const MOST_WAITING = 4;
const CLOSING_TIME = 30 * SECOND;

// The browser has no network of its own. What a page asks for is fetched for it by the guarded client.
const NO_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--proxy-server=http://nowhere.invalid",
  "--proxy-bypass-list=<-loopback>",
  "--disable-quic",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

export interface BrowserPool {
  /** Whether so much waits that more would not be done in time. */
  isFull(): boolean;
  /** Runs the work in a fresh profile, which is closed when the work ends or its time is up. */
  use<Result>(work: (profile: BrowserContext) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The browser that the setting names or, with no setting, the first on PATH. */
export function findBrowser(setting: string | undefined): string | undefined {
  if (setting === "off") return undefined;
  if (!setting) return COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ?? undefined;
  const path = which.sync(setting, { nothrow: true });
  if (!path) throw new Error(`LOWTIDE_BROWSER: no program "${setting}" was found. Name a Chromium, or "off".`);
  return path;
}

/** One browser, started for the first page and closed when idle. */
export function createBrowserPool(executablePath: string, { idleMs = MINUTE, pageMs = 25 * SECOND } = {}): BrowserPool {
  const limit = pLimit(MOST_PAGES);
  let browser: Promise<Browser> | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let closed = false;

  function start(): Promise<Browser> {
    const starting = launch(executablePath);
    const forget = (): void => {
      if (browser === starting) browser = undefined;
    };
    starting.then((started) => started.on("disconnected", forget), forget);
    return starting;
  }

  async function stop(): Promise<void> {
    clearTimeout(idleTimer);
    const stopping = browser;
    browser = undefined;
    await stopping?.then((started) => started.close()).catch(() => {});
  }

  async function run<Result>(work: (profile: BrowserContext) => Promise<Result>): Promise<Result> {
    if (closed) throw new Error("The browser has been closed.");
    clearTimeout(idleTimer);
    browser ??= start();
    const profile = await (await browser).newContext({
      userAgent: USER_AGENT,
      serviceWorkers: "block",
      acceptDownloads: false,
    });
    // Closing a profile does not end every call on it, and work that never ended would keep its place for good.
    try {
      return await within(pageMs, work(profile));
    } finally {
      await within(CLOSING_TIME, profile.close()).catch(() => {});
    }
  }

  return {
    isFull: () => limit.pendingCount >= MOST_WAITING,
    use: (work) =>
      limit(() => run(work)).finally(() => {
        clearTimeout(idleTimer);
        idleTimer = setTimeout(() => limit.activeCount === 0 && stop(), idleMs).unref();
      }),
    close(): Promise<void> {
      closed = true;
      return stop();
    },
  };
}

function within<Result>(time: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The browser took over ${time / SECOND} s.`)), time);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function launch(executablePath: string): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [...NO_NETWORK, "--js-flags=--max-old-space-size=256"],
    // Chromium refuses to run its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("LOWTIDE_"))),
    timeout: 30 * SECOND,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
