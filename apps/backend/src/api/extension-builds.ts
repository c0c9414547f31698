// Until the extension is in the stores, each server offers the builds that match it.
import { createReadStream, existsSync } from "node:fs";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../runtime/refusal.ts";

const BROWSERS = ["chrome", "firefox"] as const;
type Browser = (typeof BROWSERS)[number];

const zipOf = (browser: Browser): URL => new URL(`../../../extension/build/${browser}-mv3-prod.zip`, import.meta.url);
const pathOf = (browser: Browser): string => `/downloads/lowtide-${browser}.zip`;

/** Each browser's download, or null if it has not been built. */
export function listBuilds(): Record<Browser, string | null> {
  const offered = (browser: Browser): string | null => (existsSync(zipOf(browser)) ? pathOf(browser) : null);
  return { chrome: offered("chrome"), firefox: offered("firefox") };
}

export function serveExtensionBuilds(app: FastifyInstance): void {
  for (const browser of BROWSERS) {
    app.get(pathOf(browser), (_request, reply) => {
      if (!listBuilds()[browser])
        throw new Refusal("not_found", "The extension has not been built. Run `npm run build`.");
      return reply.type("application/zip").send(createReadStream(zipOf(browser)));
    });
  }
}
