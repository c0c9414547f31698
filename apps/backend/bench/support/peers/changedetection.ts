// changedetection.io in its price mode. Written for 0.60.10.
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PageShop } from "./page-shop.ts";
import { fetchJson, launch, type Tracker } from "./tracker.ts";

const SCHEMA_VERSION = 33;
const ENVIRONMENT = {
  DISABLE_VERSION_CHECK: "yes",
  LLM_FEATURES_DISABLED: "true",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
  ALLOW_IANA_RESTRICTED_ADDRESSES: "true",
  MINIMUM_SECONDS_RECHECK_TIME: "0",
  LOGGER_LEVEL: "ERROR",
};

/** The path of its executable. Without one, it says so. */
export function findPeer(): string | undefined {
  const path = process.env.BENCH_CHANGEDETECTION;
  if (!path) console.log("BENCH_CHANGEDETECTION names no changedetection.io executable, so Lowtide is measured alone.");
  return path || undefined;
}

/** With no `workers`, its default number. */
export function installPeer(executable: string, { links }: PageShop, workers?: number): Tracker {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-peer-"));
  // Given an empty folder, it would add two watches of sites on the internet.
  const application = { schema_version: SCHEMA_VERSION, api_access_token_enabled: false };
  const settings = { application, requests: { jitter_seconds: 0, ...(workers && { workers }) } };
  writeFileSync(join(folder, "changedetection.json"), JSON.stringify({ app_guid: randomUUID(), settings }));
  const ids = new Map(links.map((link) => [link, randomUUID()]));
  const fileOf = (link: string): string => join(folder, ids.get(link), "watch.json");
  for (const [url, uuid] of ids) {
    mkdirSync(join(folder, uuid));
    const watch = { uuid, url, processor: "restock_diff", fetch_backend: "html_requests" };
    writeFileSync(fileOf(url), JSON.stringify(watch));
  }
  // Its files are read directly, which costs it nothing.
  const stored = (link: string) => JSON.parse(readFileSync(fileOf(link), "utf8"));
  const unchecked = [...links];

  return {
    start: () =>
      launch({
        command: (port) => [executable, "-d", folder, "-h", "127.0.0.1", "-p", String(port)],
        environment: () => ({ ...ENVIRONMENT, HOME: folder }),
        readyPath: "/worker-health",
      }),
    async isDone() {
      while (unchecked.length > 0 && stored(unchecked.at(-1)).check_count > 0) unchecked.pop();
      return unchecked.length === 0;
    },
    prices: async () => new Map(links.map((link) => [link, Number(stored(link).restock?.price) || undefined])),
    recheck: ({ origin }, link) => fetchJson(`${origin}/api/v1/watch/${ids.get(link)}?recheck=1`),
    call: ({ origin }) => fetchJson(`${origin}/api/v1/watch/${ids.get(links[0])}`),
    [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }),
  };
}
