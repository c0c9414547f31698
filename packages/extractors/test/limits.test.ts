import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BUNDLED_RULES, LARGEST_PAGE, readPage } from "../src/index.ts";
import { fixturesOf } from "./fixtures.ts";
import { HOSTILE_PAGES, mutate } from "./hostile-pages.ts";

const url = "https://shop.example/p/1";

function expectAnswerOrReason(reading) {
  if (reading.status !== "ok") return expect(reading.reason).toMatch(/\w+ \w+/);
  for (const { price } of Object.values(reading.offers)) expect(String(price)).toMatch(/^(?:null|\d+(?:\.\d+)?)$/);
}

test.each(Object.keys(HOSTILE_PAGES))("%s ends in an answer or a reason", (name) => {
  const html = HOSTILE_PAGES[name]();
  expectAnswerOrReason(readPage({ html, url, explain: true }));
  expectAnswerOrReason(readPage({ html, url: "https://www.amazon.de/dp/B0C1234567" }));
});

test("a large page is still read", () => {
  expect(readPage({ html: HOSTILE_PAGES["10 MB of script"](), url }).offers.new.price).toBe("20.00");
});

test("a refusal names the limit", () => {
  expect(readPage({ html: "x".repeat(LARGEST_PAGE + 1), url }).reason).toMatch(/10 MB/);
  expect(readPage({ html: HOSTILE_PAGES["100,000 nested tags"](), url }).reason).toMatch(/512 deep/);
  expect(readPage({ html: HOSTILE_PAGES["10 MB of tags"](), url }).reason).toMatch(/too many tags/);
});

test("mutated pages end in an answer or a reason", () => {
  const fixtures = BUNDLED_RULES.flatMap(({ name }) => fixturesOf(name));
  const property = fc.property(fc.constantFrom(...fixtures), fc.nat(), fc.boolean(), (page, seed, generic) => {
    expectAnswerOrReason(readPage({ html: mutate(page.html, seed), url: generic ? url : page.url, explain: true }));
  });
  return fc.assert(property, { seed: 1, numRuns: 600 });
});

test("any JSON in the structured data ends in an answer or a reason", () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (price, offers) => {
    const data = { "@type": "Product", name: price, offers: [{ price, priceCurrency: offers, url: price }, offers] };
    expectAnswerOrReason(
      readPage({ html: `<script type="application/ld+json">${JSON.stringify(data)}</script>`, url }),
    );
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a page that was cut off inside its price gives no price", () => {
  expect(readPage({ html: '<h1>Kettle</h1><p class="price">$12', url }).status).not.toBe("ok");
});
