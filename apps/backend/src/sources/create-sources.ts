import { siteOf } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { GuardedClient } from "./guarded-client.ts";
import { READER_THREADS } from "./page-reader.ts";
import { checkPage } from "./pages/check-page.ts";
import { createIntake } from "./pages/intake.ts";
import { createRobots } from "./pages/robots.ts";
import { createBrowserPool, findBrowser } from "./rendering/browser-pool.ts";
import { createRenderer } from "./rendering/renderer.ts";
import { failed } from "./results.ts";
import { createAmazonApi } from "./retailers/amazon.ts";
import { createBestBuyApi } from "./retailers/best-buy.ts";
import { checkByApi } from "./retailers/check-by-api.ts";
import { createEbayApi } from "./retailers/ebay.ts";
import { pacePages } from "./retailers/pace-pages.ts";
import type { RetailerApi } from "./retailers/retailer-api.ts";
import type { CheckResult, PageReader, SourceRequest, Sources, TakeTurn } from "./source.ts";

export interface SourceParts {
  context: Context;
  client: GuardedClient;
  readPage: PageReader;
}

/** Every source behind one interface. `close` ends the browser; the client and the reader are the caller's. */
export function createSources({ context, client, readPage }: SourceParts): Sources & { close(): Promise<void> } {
  const { settings, now, logger } = context;
  const browser = findBrowser(settings.browser);
  const pool = browser ? createBrowserPool(browser) : undefined;
  // A page on each thread, the next one ready for it, and two on their way.
  const intake = createIntake(2 * READER_THREADS + 2);
  const parts = {
    client,
    readPage,
    now,
    intake,
    robots: createRobots(client, now),
    render: createRenderer(pool, logger),
  };
  const { amazon, ebay, bestBuyKey } = settings.retailers;
  const apis = [
    amazon && createAmazonApi(parts, amazon),
    ebay && createEbayApi(parts, ebay),
    bestBuyKey ? createBestBuyApi(parts, bestBuyKey) : undefined,
  ];
  const apiFor = (site: string): RetailerApi | undefined => apis.find((api) => api?.serves(site));

  // A page that trips the reader must end as a failed check, or it would be dispatched again without end.
  async function checkAtShop(request: SourceRequest, takeTurn?: TakeTurn): Promise<CheckResult> {
    const listing = "read" in request.listing ? await request.listing.read() : request.listing;
    try {
      return await checkPage({ ...parts, takeTurn }, { ...request, listing });
    } catch (error) {
      logger.error({ err: error, listingId: request.listing.id }, "Reading a page failed");
      return failed("unreadable", "Lowtide failed while reading the page. The server's log has the cause.");
    }
  }
  const apiParts = { client, checkPage: pacePages(context, checkAtShop) };

  return {
    limits: (site) => apiFor(site)?.limits ?? { bucket: site, callsPerSecond: settings.siteRate, batchSize: 1 },
    async check(requests, takeTurn): Promise<CheckResult[]> {
      const api = requests[0] && apiFor(siteOf(requests[0].listing.id));
      if (api) return checkByApi(apiParts, api, requests);
      return Promise.all(requests.map((request) => checkAtShop(request, takeTurn)));
    },
    close: async () => pool?.close(),
  };
}
