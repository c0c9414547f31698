import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { MOST_PRIVATE_POINTS_A_YEAR } from "../../history/private-points.ts";
import { previewRow } from "../preview.ts";
import { readFile } from "./read-file.ts";

const fixture = (name) => readFile({ bytes: readFileSync(new URL(`fixtures/${name}`, import.meta.url)) });
const values = ({ history }) => history.map(({ series, points }) => [series, ...points.map(([, value]) => value)]);
const json = (value) => strToU8(JSON.stringify(value));

// Made by changedetection.io 0.60.10, watching the fixture shop.
test("a real backup of changedetection.io gives its targets, tags and history", async () => {
  const { entries, rejections } = await fixture("changedetection-backup.zip");
  const byName = Object.fromEntries(entries.map((entry) => [entry.link.split("/").at(-1), entry]));
  const rows = Object.fromEntries(Object.entries(byName).map(([name, entry]) => [name, previewRow(entry)]));
  expect(rows).toMatchObject({
    kettle: { kind: "under", targetMinor: 8990, currency: "USD", tags: ["Kitchen"] },
    lamp: { kind: undefined },
    console: { kind: "restock" },
    teapot: { kind: "percent", percent: 15, paused: true },
    // Its tag overrides its own limit of 10.
    toaster: { targetMinor: 5000 },
  });
  expect(values(byName.lamp)).toEqual([["new", 129950, 119900, "out_of_stock", "unchecked"]]);
  expect(values(byName.teapot)).toEqual([["new", 4980, "unchecked"]]);
  expect(rejections).toMatchObject([{ reason: expect.stringContaining("page for changes") }]);
});

test("an older backup is read too, and none of its secrets", async () => {
  const secrets = { notification_urls: ["tgram://SECRET"], headers: { cookie: "SECRET" } };
  const limits = { restock: { currency: "EUR" }, restock_settings: { price_change_min: 1.5 } };
  const watching = {
    a: { url: "https://shop.example/a", processor: "restock_diff", tags: ["t"], ...limits, ...secrets },
    b: { url: "https://me:SECRET@api.example/b?key=SECRET", ...secrets },
    c: secrets,
  };
  const bytes = zipSync({
    "backup/url-watches.json": json({
      watching,
      settings: { application: { tags: { t: { title: "Hall" } }, ...secrets } },
    }),
    "backup/a/history.txt": strToU8("1700000000,/datastore/a/1.txt.br\n1700000500,/datastore/a/2.txt.br\n"),
    "backup/a/1.txt.br": brotliCompressSync("In Stock: True - Price: 2.5"),
    "backup/a/2.txt.br": brotliCompressSync("In Stock: True - Price: 1".padEnd(100_000)),
  });
  const reading = await readFile({ bytes });
  expect(reading.entries.map(previewRow)).toMatchObject([{ targetMinor: 150, tags: ["Hall"] }]);
  expect(values(reading.entries[0])).toEqual([["new", 250, "unchecked"]]);
  expect(reading.rejections).toHaveLength(2);
  expect(JSON.stringify(reading)).not.toContain("SECRET");
});

test("a zip bomb is refused, whether its size is declared or hidden", async () => {
  const declaring = (size) => {
    const zip = Buffer.from(zipSync({ "changedetection.json": new Uint8Array(1_000_000) }));
    zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
    return readFile({ bytes: zip });
  };
  await expect(declaring(2 ** 31)).rejects.toThrow("unpacks to more");
  await expect(declaring(100)).rejects.toThrow("too many bytes");
});

test("Keepa's products give the buy box's history without shipping, in the marketplace's units", async () => {
  const { entries, rejections } = await fixture("keepa-products.json");
  expect(values(entries[0])).toEqual([
    ["new", 4999, 4499, "no_offer", 4499, "unchecked"],
    ["used", 2999, "unchecked"],
  ]);
  expect(new Date(entries[0].history[0].points[0][0]).toISOString()).toBe("2022-05-29T16:00:00.000Z");
  expect(entries[1].history).toMatchObject([
    { currency: "JPY", points: [[expect.any(Number), 4980], expect.anything()] },
  ]);
  expect(rejections).toMatchObject([{ place: "Product 3", reason: expect.stringContaining("domain 7") }]);
});

test("a year with too many points keeps its lowest and highest", async () => {
  const csv = [
    Array.from({ length: 10_000 }, (_, index) => [6_000_000 + index * 10, 1000 + ((index * 7919) % 10_000)]).flat(),
  ];
  const { entries } = await readFile({ bytes: json([{ asin: "B0C1234567", domainId: 1, csv }]) });
  const [[, ...kept]] = values(entries[0]);
  expect(kept.length).toBeLessThan(MOST_PRIVATE_POINTS_A_YEAR);
  expect(kept).toEqual(expect.arrayContaining([1000, 10_999]));
});

test("Keepa's trackings give their latest targets, by marketplace and series", async () => {
  const { entries, rejections } = await fixture("keepa-trackings.json");
  expect(entries.map(previewRow)).toMatchObject([
    { listingId: "amazon.com:B0C1234567", series: "new", targetMinor: 2500 },
    { listingId: "amazon.com:B0C1234567", series: "new", targetMinor: 2500 },
    { listingId: "amazon.co.uk:B0C1234567", series: "used", targetMinor: 1500, currency: "GBP" },
    { listingId: "amazon.de:B0C7654321", kind: "restock", paused: true },
  ]);
  expect(rejections).toMatchObject([{ reason: expect.stringContaining("to rise") }]);
});

test("PriceBuddy's products give a watch for each shop, and a group", async () => {
  const { entries, groups } = await fixture("price-buddy.json");
  expect(entries.map(previewRow)).toMatchObject([
    { listingId: "amazon.com:B0C1234567", targetMinor: 1999, tags: ["Kitchen"] },
    { url: "https://shop.example/products/kettle", targetMinor: 1999 },
    { kind: "percent", percent: 12, paused: true },
  ]);
  expect(values(entries[0])).toEqual([["new", 2999, "unchecked", 2499, "unchecked"]]);
  expect(entries[1].history[0].points[0]).toEqual([Date.parse("2025-03-04"), 2710]);
  expect(groups).toMatchObject([{ name: "Kettle", links: { length: 2 } }]);
});
