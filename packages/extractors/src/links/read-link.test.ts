import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BUNDLED_RULES, listingFromId, readLink } from "./index.ts";

const idOf = (text) => readLink(text).listing?.id;

test.each([
  "https://www.amazon.de/Steel-Kettle/dp/B0C1234567/ref=sr_1_1?tag=x-21&th=1#reviews",
  "HTTP://M.AMAZON.DE/gp/aw/d/b0c1234567",
  "amazon.de/-/en/gp/product/B0C1234567",
  "https://smile.amazon.de/exec/obidos/ASIN/B0C1234567&tag=x",
  "https://www.amazon.de/sspa/click?url=%2FKettle%2Fdp%2FB0C1234567%2Fref%3Dsspa",
  "Look: (https://www.amazon.de/dp/B0C1234567). Cheap on Amazon.de!",
  "Kettle www.amazon.de/dp/B0C1234567\u200b",
  "https://de.camelcamelcamel.com/Kettle/product/B0C1234567?context=search",
  "amazon.de B0C1234567",
  "B0C1234567, www.amazon.de",
  "amazon.de:B0C1234567",
])("%s is one listing", (text) => {
  const url = "https://www.amazon.de/dp/B0C1234567";
  expect(readLink(text).listing).toEqual({ id: "amazon.de:B0C1234567", url, supported: true, currency: "EUR" });
});

test.each([
  ["https://camelcamelcamel.com/product/123456789X", "amazon.com:123456789X"],
  ["https://www.ebay.co.uk/itm/Kettle-2/123456789012?hash=a&var=0", "ebay.co.uk:123456789012"],
  ["https://www.ebay.com/itm/123456789012?var=42", "ebay.com:123456789012~42"],
  ["https://www.ebay.com/p/2254512", "ebay.com:p-2254512"],
  ["https://www.walmart.ca/fr/ip/kettle/6000201234567", "walmart.ca:6000201234567"],
  ["https://www.target.com/p/kettle/-/A-12345678?preselect=87654321", "target.com:87654321"],
  ["https://www.bestbuy.com/product/kettle/JJ858RL86Q/sku/1234567", "bestbuy.com:1234567"],
  ["https://www.newegg.com/Product/Product.aspx?Item=N82E16812345678", "newegg.com:N82E16812345678"],
  ["https://www.ikea.com/ca/fr/p/hylla-blanc-s12345678/", "ikea.com:ca-s12345678"],
  ["https://www.etsy.com/de/listing/123456789/mug?variation1=7&ref=x", "etsy.com:123456789~~7"],
])("%s is %s, whose link is that listing again", (text, id) => {
  expect(idOf(text)).toBe(id);
  expect(idOf(listingFromId(id).url)).toBe(id);
});

test("every Amazon marketplace has its own listings", () => {
  const { marketplaces } = BUNDLED_RULES.find(({ name }) => name === "amazon");
  expect(new Set(marketplaces.map(({ site }) => idOf(`${site}/dp/B0C1234567`))).size).toBe(23);
});

test.each(["https://amzn.to/3abc", "a.co/d/abc", "Deal! https://bit.ly/x"])("%s is short", (text) => {
  expect(readLink(text).kind).toBe("short");
});

test.each([
  ["", /not a link/],
  ["a nice kettle", /not a link/],
  ["B0C1234567", /needs its marketplace/],
  ["https://www.amazon.de/s?k=kettle", /search page of Amazon/],
  ["https://www.amazon.de/gp/cart/view.html", /cart page/],
  ["https://www.walmart.com/cp/kettles/4779092", /category/],
  ["https://www.newegg.com/p/pl?d=kettle", /search page/],
  ["ftp://shop.example/kettle", /Only http and https/],
  ["javascript:alert(1)", /Only http and https/],
  ["https://me:secret@shop.example/kettle", /password/],
  [`https://shop.example/${"x".repeat(3000)}`, /too long/],
  ["x".repeat(10_000), /too long/],
])("refusal %# names its cause", (text, cause) => {
  expect(readLink(text).message).toMatch(cause);
});

test("a look-alike host is not the supported site", () => {
  for (const host of ["amazon.de.example", "notamazon.de"]) {
    expect(readLink(`https://${host}/dp/B0C1234567`).listing.supported).toBe(false);
  }
});

test("another shop's id ignores tracking and spelling, and keeps the variant", () => {
  const id = idOf("https://shop.example:8443/products/kettle?variant=1&size=l");
  expect(id).toMatch(/^shop\.example:8443:[\da-f]{24}$/);
  expect(idOf("http://www.shop.example:8443/collections/a/products/kettle/?size=l&utm_source=x&variant=1#top")).toBe(
    id,
  );
  expect(idOf("https://shop.example:8443/products/kettle?variant=2&size=l")).not.toBe(id);
  expect(listingFromId(id)).toBeNull();
});

test("a listing's own link names it again", () => {
  const property = fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
    const { listing } = readLink(url);
    if (listing) expect(idOf(listing.url)).toBe(listing.id);
  });
  return fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("any text gets an answer", () => {
  const property = fc.property(
    fc.constantFrom("", "https://", "amazon.de/"),
    fc.string({ unit: "binary" }),
    (start, rest) => {
      expect(["listing", "short", "refused"]).toContain(readLink(start + rest).kind);
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  "https://www.amazon.de/gp/aw/ol/B0C1234567",
  "https://www.amazon.de/portal/customer-reviews/B0C1234567",
  "https://www.amazon.de/gp/r.html?C=1&U=https%3A%2F%2Fwww.amazon.de%2Fdp%2FB0C1234567",
  "https://www.google.com/url?q=https://www.amazon.de/dp/B0C1234567&sa=D",
  "看看https://www.amazon.de/dp/B0C1234567吧",
])("%s leads to the product", (text) => {
  expect(idOf(text)).toBe("amazon.de:B0C1234567");
});

test.each(["item.php?ref=A", "item.php?articlid=", "item.php?pk_id=", "#/product/", "shop#!/kettle/p/", "k?name=%8"])(
  "two products under %s keep their own ids",
  (start) => {
    expect(idOf(`https://shop.example/${start}3`)).not.toBe(idOf(`https://shop.example/${start}4`));
  },
);
