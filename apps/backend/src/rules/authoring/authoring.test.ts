import { readPage, siteRuleSchema } from "@lowtide/extractors";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { draftRule } from "./draft-rule.ts";
import { departures, makeFixture } from "./make-fixture.ts";
import { ownAddress } from "./saved-page.ts";

const URL = "https://shop.example/kettle";
const PRIVATE = [
  "Marguerite",
  "Okonkwo",
  "Birchwood",
  "48213",
  "m.okonkwo@example.org",
  "9f8e7d6c5b4a39281706f5e4d3c2b1a0",
];
const [first, last, street, postcode, email, token] = PRIVATE;

function page({ price = "1.299,90 €", button = "In den Warenkorb" } = {}) {
  const data = {
    "@type": "Product",
    name: "Kettle",
    seller: { email },
    offers: { price: 1299.9, priceCurrency: "EUR" },
  };
  const html = `<!doctype html><html lang="de"><head><title>Kettle</title><meta name="csrf" content="${token}">
    <script>window.customer = { name: "${first} ${last}", session: "${token}" };</script>
    <script type="application/ld+json">${JSON.stringify(data)}</script></head>
    <body class="session-${token}"><!-- for ${email} --><header>Hello, ${first} ${last} <a href="/logout?t=${token}">Sign out</a></header>
    <main data-user="${email}"><section class="product"><h1>Kettle</h1><div class="extra">Filter <b class="price">9,00 €</b></div>
    <s>1.499,00 €</s> <b class="price">${price}</b><p>Deliver to ${first}, 12 ${street} Road, ${postcode}</p>
    <button>${button}</button></section></main></body></html>`;
  return { html, url: URL };
}
const offerOf = (saved, rule) => readPage({ ...saved, rules: [rule] }).offers.new;

test("a draft reads the stated price past a decoy in the same markup, by two methods, and sees a sell-out", () => {
  const rule = siteRuleSchema.parse(draftRule(page(), { price: "1.299,90" }));
  expect(offerOf(page({ price: "999,00 €" }), rule)).toMatchObject({
    price: "999.00",
    currency: "EUR",
    otherEvidence: [{ method: "structured-data", price: "1299.90" }],
  });
  expect(offerOf(page({ button: "Ausverkauft" }), rule).availability).toBe("out_of_stock");
});

test("a mended rule still reads the old layout", () => {
  const old = { html: '<h1>Kettle</h1><p class="cost">20,00 €</p>', url: URL };
  const changed = { html: '<h1>Kettle</h1><p id="amount">25,00 €</p>', url: URL };
  const rule = draftRule(changed, { base: draftRule(old, {}), price: "25" });
  expect([old, changed].map((saved) => offerOf(saved, rule).price)).toEqual(["20.00", "25.00"]);
});

test("a price that the page does not show is refused", () => {
  expect(() => draftRule(page(), { price: "77" })).toThrow("No element of the page shows 77.00");
});

test.each([
  ["the generic reader", () => []],
  ["a rule", () => [draftRule(page(), {})]],
])("a fixture for %s reads the same, keeps the rival prices, and holds nothing of the visitor", (_name, rulesOf) => {
  const rules = rulesOf();
  const fixture = makeFixture({ ...page(), url: `${URL}?utm_source=${token}` }, rules);
  expect(readPage({ ...fixture, rules })).toEqual(readPage({ ...page(), rules }));
  expect(departures(fixture.reading, readPage({ ...fixture, rules }))).toEqual([]);
  expect(fixture.html).toMatch(/9,00.*1\.499,00/s);
  expect(PRIVATE.filter((text) => JSON.stringify(fixture).includes(text))).toEqual([]);
});

test("any name is scrubbed, wherever on the page it stands", async () => {
  const { html } = page();
  const places = [...html.matchAll(/<\/(?:p|b|h1|div|header|button)>/g)].map(({ index }) => index).slice(-2);
  const names = fc.stringMatching(/^Q[a-zé]{5,10}$/);
  await fc.assert(
    fc.property(names, fc.constantFrom(...places), (name, at) => {
      const fixture = makeFixture({ html: `${html.slice(0, at)} for ${name}${html.slice(at)}`, url: URL }, []);
      return !fixture.html.includes(name);
    }),
    { seed: 4, numRuns: 5 },
  );
});

test("a page past the reader's limits is refused with that reason", () => {
  const deep = { html: `${"<div>".repeat(100_000)}<b>20,00 €</b>`, url: URL };
  expect(() => draftRule(deep, { price: "20", currency: "EUR" })).toThrow(/nests its tags/);
});

test("a page that cannot be read is no fixture", () => {
  expect(() => makeFixture({ html: "<h1>Kettle</h1>", url: URL }, [draftRule(page(), {})])).toThrow(
    /cannot be a fixture/,
  );
});

test("a saved page's address is the one that the browser noted, or else its own", () => {
  const canonical = `<link rel="canonical" href="${URL}">`;
  expect(ownAddress(canonical)).toBe(URL);
  expect(ownAddress(`<!-- saved from url=(0034)${URL}?size=l -->${canonical}`)).toBe(`${URL}?size=l`);
  expect(ownAddress('<link rel="canonical" href="/kettle">')).toBeUndefined();
});
