// Real Amazon pages, served by the fixture shop under Amazon's own host names. It runs where the corpus is present.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { decimalToMinor } from "@lowtide/shared";
import { expect, test } from "vitest";
import { shopping } from "./shopping.ts";

const CORPUS = new URL("../../../../../shared/corpus/", import.meta.url);
const labels = readFileSync(new URL("labels.jsonl", CORPUS), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ url, kind, year }) => url.includes("//www.amazon.") && kind === "product" && year >= 2023);

const pageOf = ({ file }) => gunzipSync(readFileSync(new URL(file, CORPUS))).toString();

const linkedAsin = ({ url }) => /\/dp\/(\w{10})/.exec(url)[1];

/** Two labels give the page's canonical link, which names another product. The page's own form says which it shows. */
const shownAsin = (label) => /<input[^>]* name="ASIN" value="(\w{10})"/.exec(pageOf(label))?.[1] ?? linkedAsin(label);

async function showing(label, asin = shownAsin(label)) {
  const parts = await shopping();
  const serve = (html) => parts.shop.serve(`${new URL(label.url).origin}/dp/${asin}`, html);
  serve(pageOf(label));
  return { ...parts, serve, listing: await parts.check(label.url.replace(linkedAsin(label), asin)) };
}

test.each(labels.filter(({ currency }) => currency !== "VND"))("$file reaches the chart as labelled", async (label) => {
  const { listing, chart } = await showing(label);
  const [price] = label.prices;
  const gap = label.availability === "out_of_stock" ? "out_of_stock" : "no_offer";
  await expect.poll(() => chart(listing.id)).toEqual([price ? decimalToMinor(price, label.currency) : gap]);
  const used = label.usedPrice ? [decimalToMinor(label.usedPrice, label.currency)] : [];
  await expect.poll(() => chart(listing.id, "used")).toEqual(used);
});

test("the page that is shown in VND is a failed check", async () => {
  const { listing, chart } = await showing(labels.find(({ currency }) => currency === "VND"));
  expect(listing.failure).toMatchObject({ reason: "mismatch", detail: expect.stringContaining("VND") });
  expect(await chart(listing.id)).toEqual([]);
});

test("a variant's page at its parent product's link is a failed check, which names the variant", async () => {
  const label = labels.find(({ prices }) => prices[0] === "17.95");
  const { listing, chart } = await showing(label, linkedAsin(label));
  expect(listing.failure).toMatchObject({ reason: "mismatch", detail: expect.stringContaining(shownAsin(label)) });
  expect(await chart(listing.id)).toEqual([]);
});

test("a real page with its price lowered gives one email and one webhook", async () => {
  const label = labels.find(({ prices }) => prices[0] === "99.95");
  const { listing, serve, check, chart, rest, sink, smtp } = await showing(label);
  await rest("POST", "/watches", { listingId: listing.id, kind: "under", targetMinor: 9000 });
  serve(pageOf(label).replaceAll("99.95", "79.95").replaceAll('a-price-whole">99', 'a-price-whole">79'));
  for (let checks = 0; checks < 3; checks += 1) {
    await check(label.url);
    await expect.poll(() => [smtp.mails.length, sink.alerts().length]).toEqual([1, 1]);
  }
  expect(await chart(listing.id)).toEqual([9995, 7995]);
  expect(sink.alerts()).toMatchObject([{ listingId: listing.id, priceMinor: 7995, currency: "USD" }]);
  expect(smtp.mails[0].text).toContain("$79.95");
});
