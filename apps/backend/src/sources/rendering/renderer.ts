import type { PageReading, ProductReading } from "@lowtide/extractors";
import { HOUR } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { type FetchedPage, readAsListing } from "../pages/fetch-page.ts";
import type { PageCheck } from "../pages/page-check.ts";
import { judgeDestination, OTHER_PRODUCT } from "../pages/redirects.ts";
import { type Failed, failed, meansStop } from "../results.ts";
import type { BrowserPool } from "./browser-pool.ts";
import { renderPage } from "./render-page.ts";

const REST_AFTER_NO_HELP = 6 * HOUR;
const NO_BROWSER = "The page may need its scripts run, and this server has no browser.";

/** Undefined when the page's own reading stands. */
export type Renderer = (check: PageCheck, page: FetchedPage) => Promise<PageReading | Failed | undefined>;

/** Renders the pages that need it. A block page never does. */
export function createRenderer(pool: BrowserPool | undefined, logger: Logger): Renderer {
  const triedAt = new LRUCache<string, number>({ max: 10_000 });

  async function render(browsers: BrowserPool, check: PageCheck, page: FetchedPage): Promise<PageReading | Failed> {
    const read = (html: string): Promise<PageReading | Failed> =>
      readAsListing(check, page, { bytes: Buffer.from(html), contentType: "text/html; charset=utf-8" });
    try {
      const result = await browsers.use((profile) => renderPage(profile, { ...check, page: page.answer, read }));
      if (result.outcome === "failed") return result;
      const stayed = judgeDestination({ ...check.listing, url: page.answer.url }, result.url) === "same";
      return stayed ? result.reading : OTHER_PRODUCT;
    } catch (error) {
      logger.warn({ err: error, listingId: check.listing.id }, "A page could not be rendered");
      return failed("unreadable", "The page needs a browser, and the browser did not finish loading it.");
    }
  }

  return async (check, page) => {
    const { listing, hints, now } = check;
    const { reading } = page;
    const needed = hints.rendered === true;
    if (!mayNeedScripts(check, reading) || !hasScripts(page.answer.body)) return undefined;
    if (!pool) {
      if (!needed && reading.status !== "unreadable") return undefined;
      return {
        ...reading,
        status: "unreadable",
        reason: `${reading.status === "ok" ? "The page has no sure price." : reading.reason} ${NO_BROWSER}`,
      };
    }
    if (!needed && now() - (triedAt.get(listing.id) ?? Number.NEGATIVE_INFINITY) < REST_AFTER_NO_HELP) return undefined;
    if (pool.isFull()) return failed("unreachable", "The page needs a browser, and the browser is busy.");

    const result = await render(pool, check, page);
    const isRefusal = "outcome" in result ? meansStop(result) : result.status === "blocked";
    const helped = "offers" in result && (reading.status !== "ok" || isBetter(result, reading));
    if (needed || isRefusal || helped) return result;
    triedAt.set(listing.id, now());
    return undefined;
  };
}

function mayNeedScripts({ listing, hints }: PageCheck, reading: PageReading): boolean {
  if (reading.status !== "ok")
    return reading.status === "unreadable" || (reading.status === "not_product" && !listing.supported);
  return hints.rendered ? restsOnLooks(reading) : isGuess(reading);
}

function restsOnLooks({ offers }: ProductReading): boolean {
  return Object.values(offers).every(({ method }) => method.startsWith("visible-"));
}

/** What a template that scripts have yet to fill reads as: "0.00", "Sold out", or some other amount on the page. */
function isGuess(reading: ProductReading): boolean {
  return restsOnLooks(reading) && (reading.unsure || pricesOf(reading) === "");
}

/** A price that the scripts wrote is the one that a shopper sees. */
function isBetter(rendered: ProductReading, fetched: ProductReading): boolean {
  return !isGuess(rendered) || !["", pricesOf(fetched)].includes(pricesOf(rendered));
}

function pricesOf({ offers }: ProductReading): string {
  return Object.values(offers)
    .flatMap(({ price }) => Number(price) || [])
    .join();
}

function hasScripts(page: Buffer): boolean {
  return /<script\b(?![^<>]{0,200}json)/i.test(page.toString("latin1"));
}
