import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadText } from "@lowtide/backend/cli/load-text";
import { readLink, readPage } from "@lowtide/extractors";
import { decimalToMinor, formatMoney, SERIES, siteOf } from "@lowtide/shared";
import { expect, test } from "./fixtures.ts";
import { pastOf } from "./shops.ts";

const CORPUS = join(import.meta.dirname, "../../../shared/corpus");
/** The extension's scripts are not the page's, and still run. */
const NOTHING_ELSE = { "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'" };

function pricesOf(reading) {
  return SERIES.flatMap((series) => {
    const { price, currency, availability } = reading.offers?.[series] ?? {};
    const minor = price && currency && availability !== "out_of_stock" && decimalToMinor(price, currency);
    return minor ? { series, minor, currency } : [];
  });
}

test("on real pages, the extension reads the prices that the backend reads @once", async ({
  app,
  browser,
  context,
  options,
  paired: _,
  wire,
}) => {
  test.slow();
  const labels = readFileSync(join(CORPUS, "labels.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const folder = process.env.LOWTIDE_SCREENSHOTS;
  const shown = await context.newPage();
  // A page that is not looked at only has to be parsed, which the lighter browser does too.
  await using unseen = await browser.newPage({ proxy: { server: `127.0.0.1:${wire.port}` }, ignoreHTTPSErrors: true });
  // Laying a page out is most of its cost, and has no part in reading it. This leaves its markup as it is.
  await unseen.addInitScript(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("html { display: none !important }");
  });
  const sitesSeen = new Set();
  for (const { file, url, contentType } of labels) {
    const html = await loadText(join(CORPUS, file), contentType);
    const reading = readPage({ html, url });
    const expected = pricesOf(reading);
    const { listing } = readLink(url);
    // One page of each site is also read through the panel, with a history to draw.
    const [main] = expected;
    const site = listing?.supported && main?.currency === (listing.currency ?? main?.currency) && siteOf(listing.id);
    const isShown = site && main && !sitesSeen.has(site);
    if (isShown)
      await app.seed({ title: file, url: reading.listingId, currency: main.currency, new: pastOf(main.minor) });

    const page = isShown ? shown : unseen;
    app.shop.serve(url, { body: html, headers: NOTHING_ELSE });
    await page.goto(url, { waitUntil: "domcontentloaded" });
    const input = await page.evaluate(() => ({ url: location.href, html: document.documentElement.outerHTML }));
    const { value } = await options.evaluate(
      (text) => chrome.runtime.sendMessage(JSON.parse(text)),
      JSON.stringify({ name: "read", input }),
    );
    const { offers = {}, currency } = value.sighting ?? {};
    const read = SERIES.flatMap((series) => (offers[series] > 0 ? { series, minor: offers[series], currency } : []));
    expect.soft(read, file).toEqual(expected);
    if (!isShown) continue;

    sitesSeen.add(site);
    const panel = page.getByRole("region", { name: "Lowtide price history" });
    await expect.soft(panel.locator(".today"), file).toHaveText(formatMoney(main.minor, main.currency, "en-US"));
    await expect.soft(panel, `${file}: its anchor is found`).not.toHaveAttribute("data-corner");
    if (!folder) continue;
    await panel.scrollIntoViewIfNeeded();
    await page.screenshot({ path: `${folder}/corpus-${site}.png` });
  }
  console.log(`${labels.length} pages; the panel on ${[...sitesSeen].join(", ")}`);
});
