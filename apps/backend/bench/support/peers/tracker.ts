import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { PageShop } from "./page-shop.ts";

const PATIENCE = 600_000;

/** An install with a watch on each of a shop's pages. None has been checked yet. */
export interface Tracker extends Disposable {
  start(): Promise<Running>;
  /** Whether every watch's check is stored. */
  isDone(server: Running): Promise<boolean>;
  /** The price that is stored for each link, in major units. */
  prices(server: Running): Promise<Map<string, number | undefined>>;
  /** Asks for one more check of a link. */
  recheck(server: Running, link: string): Promise<void>;
  /** Reads one watch through the API. */
  call(server: Running): Promise<void>;
}

export interface Running extends AsyncDisposable {
  pid: number;
  origin: string;
  /** From the start of the process to its first good answer. */
  readyMs: number;
}

interface Launch {
  command: (port: number) => string[];
  environment: (port: number) => Record<string, string>;
  readyPath: string;
}

export async function launch({ command, environment, readyPath }: Launch): Promise<Running> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const [program, ...args] = command(port);
  const startedAt = performance.now();
  // Nothing else of this environment is passed on, so that no proxy or key in it takes effect.
  const env = { PATH: process.env.PATH, ...environment(port) };
  const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors = (errors + text).slice(-4000);
  });
  const exited = once(child, "exit");
  const end = (): boolean => child.kill();
  process.once("exit", end);
  await until(async () => {
    if (child.exitCode !== null) throw new Error(`${program} ended before it was ready:\n${errors}`);
    return (await fetch(origin + readyPath).catch(() => undefined))?.ok;
  }, 10);
  return {
    pid: child.pid,
    origin,
    readyMs: Math.round(performance.now() - startedAt),
    async [Symbol.asyncDispose]() {
      process.off("exit", end);
      end();
      await exited;
    },
  };
}

export async function until(holds: () => unknown, everyMs = 25): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Still waiting for ${holds}`);
    await sleep(everyMs);
  }
}

/** Asking costs the tracker time, so it is asked only once its fetches have stopped. */
export function untilChecked(shop: PageShop, tracker: Tracker, server: Running): Promise<void> {
  let fetches = 0;
  return until(() => {
    const isQuiet = shop.hasServedAll() && shop.fetches() === fetches;
    fetches = shop.fetches();
    return isQuiet && tracker.isDone(server);
  });
}

export async function fetchJson(url: string, request?: RequestInit) {
  const reply = await fetch(url, request);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return reply.json();
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
