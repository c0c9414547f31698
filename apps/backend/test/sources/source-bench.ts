import { readLink } from "@lowtide/extractors";
import { onTestFinished } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { createSources } from "../../src/sources/create-sources.ts";
import { createGuardedClient } from "../../src/sources/guarded-client.ts";
import readPageTask from "../../src/sources/read-page-task.ts";
import { testContext } from "../support/test-context.ts";

export const START = Date.parse("2030-01-01T00:00:00Z");
/** A minute in which checks take no short cut. */
export const REVIEW = Date.parse("2030-01-01T00:09:00Z");

function listingAt(url) {
  const { listing } = readLink(url);
  return { ...listing, title: null, imageUrl: null, gtin: null, createdAt: START, revision: 1 };
}

/** Sources in front of a fixture shop. Like the checker, it keeps each listing's title and hints between checks. */
export async function sourceBench(environment = {}) {
  const shop = await startFixtureShop();
  const state = { now: START, readerVersion: "first" };
  const context = await testContext({
    environment: { LOWTIDE_ALLOW_HOSTS: shop.host, LOWTIDE_BROWSER: "off", ...environment },
    now: () => state.now,
  });
  const client = createGuardedClient(context.settings, shop.transport);
  const readPage = Object.assign(async ({ listing, ...page }) => readPageTask({ ...page, url: listing.url }), {
    version: async () => state.readerVersion,
  });
  const sources = createSources({ context, client, readPage });
  onTestFinished(() => Promise.all([sources.close(), client.close(), shop.close()]));
  const listings = new Map();

  async function checkAll(urls, verify?) {
    const requests = urls.map((url) => ({ listing: listings.get(url) ?? listingAt(url), verify }));
    const results = await sources.check(requests);
    results.forEach(({ reading, hints }, index) => {
      const { listing } = requests[index];
      if (reading) listings.set(urls[index], { ...listing, title: reading.title, hints: hints ?? listing.hints });
    });
    return results;
  }

  return {
    shop,
    state,
    sources,
    checkAll,
    check: async (url, verify?) => (await checkAll([url], verify))[0],
    /** The paths asked for since the last call, robots.txt aside. */
    asked: () => shop.requests.splice(0).flatMap(({ path }) => (path === "/robots.txt" ? [] : path)),
  };
}

export function priceOf(result, series = "new") {
  const price = result.reading?.offers[series]?.price;
  return price ? Number(price) : result;
}

/** A small Amazon page whose price only one method can read. */
export function amazonPage(asin, price, layout = "desktop") {
  return `<html><body><div id="dp"><span id="productTitle">Kettle</span><input type="hidden" id="ASIN" name="ASIN" value="${asin}">
<div id="corePriceDisplay_${layout}_feature_div"><span class="a-price priceToPay"><span class="a-offscreen">$${price}</span></span></div>
<div id="availability">In Stock</div><input id="add-to-cart-button" type="submit"></div></body></html>`;
}
