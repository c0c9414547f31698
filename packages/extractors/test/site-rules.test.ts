import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Page } from "../src/html/page.ts";
import { matcher } from "../src/html/selectors.ts";
import { BUNDLED_RULES, readPage, siteRuleSchema } from "../src/index.ts";
import { fixturesOf } from "./fixtures.ts";

const fixture = (rule, name) => fixturesOf(rule).find((found) => found.name === name);

test("every rule file is bundled", () => {
  const files = readdirSync(new URL("../rules", import.meta.url));
  expect(BUNDLED_RULES.map(({ name }) => `${name}.json`).sort()).toEqual(files.sort());
});

describe.each(BUNDLED_RULES)("$name", (rule) => {
  const fixtures = fixturesOf(rule.name);

  test("fits the schema", () => {
    expect(siteRuleSchema.parse(rule)).toEqual(rule);
  });

  test("has a fixture with a price that two methods read, and an anchor", () => {
    const confirmed = fixtures.find((page) => readPage(page).offers?.new?.otherEvidence.length > 0);
    expect(confirmed).toBeDefined();
    expect(new Page(confirmed.html, new URL(confirmed.url)).elements.some(matcher(rule.anchor))).toBe(true);
  });

  test.each(fixtures)("reads $name", (page) => {
    expect(readPage(page)).toMatchObject({ ...page.reading, ruleVersion: `${rule.name}@${rule.version}` });
  });
});

test.each([
  ["com", "$1,234.56", "USD"],
  ["ca", "1 234,56 $", "CAD"],
  ["com.mx", "$1,234.56", "MXN"],
  ["com.br", "R$&nbsp;1.234,56", "BRL"],
  ["co.uk", "£1,234.56", "GBP"],
  ["ie", "€1,234.56", "EUR"],
  ["de", "1.234,56&nbsp;€", "EUR"],
  ["fr", "1\u202f234,56 €", "EUR"],
  ["es", "1.234,56€", "EUR"],
  ["it", "1.234,56 €", "EUR"],
  ["nl", "€ 1.234,56", "EUR"],
  ["com.be", "1 234,56 €", "EUR"],
  ["se", "1 234,56 kr", "SEK"],
  ["pl", "1 234,56zł", "PLN"],
  ["com.tr", "1.234,56 TL", "TRY"],
  ["ae", "AED 1,234.56", "AED"],
  ["sa", "\u200f1,234.56 ريال", "SAR"],
  ["eg", "\u200fجنيه\u200e1,234.56", "EGP"],
  ["co.za", "R 1 234,56", "ZAR"],
  ["in", "₹1,234.56", "INR"],
  ["co.jp", "￥1,234", "JPY"],
  ["sg", "S$1,234.56", "SGD"],
  ["com.au", "$1,234.56", "AUD"],
  ["de", "$1,234.56", "USD"],
])("amazon.%s shows %s in %s", (suffix, text, currency) => {
  const html = `<div id="corePrice_feature_div"><span class="a-price">${text}</span></div>`;
  const { offers } = readPage({ html, url: `https://www.amazon.${suffix}/dp/B0C1234567` });
  expect(offers.new).toMatchObject({ price: currency === "JPY" ? "1234" : "1234.56", currency });
});

test("a page of another product names that product", () => {
  const { html } = fixture("amazon", "desktop");
  expect(readPage({ html, url: "https://www.amazon.de/dp/B0C7654321" }).listingId).toBe("amazon.de:B0C1234567");
});

test("a method that disagrees is listed", () => {
  const { html, url } = fixture("amazon", "book");
  expect(readPage({ html: html.replace('"$12.40"', '"$1.24"'), url })).toMatchObject({
    unsure: true,
    offers: { new: { price: "1.24", otherEvidence: [{ method: "buy-box", price: "12.40" }] } },
  });
});

test("a new offer that moved is unreadable, though the used one still reads", () => {
  const { html, url } = fixture("amazon", "book");
  const moved = html.replace('"NEW"', '"MINT"').replace("newAccordionRow_0", "mintAccordionRow");
  expect(readPage({ html: moved, url }).status).toBe("unreadable");
});

test("a used listing has no new offer", () => {
  expect(Object.keys(readPage(fixture("ebay", "used")).offers)).toEqual(["used"]);
});

test.each(["US $5.00 to US $9.00", "US $0.50/oz", "US $5.00/mo"])("%s is not an offer", (text) => {
  const html = `<div class="x-price-primary">${text}</div>`;
  expect(readPage({ html, url: "https://www.ebay.com/itm/123456789012" }).status).toBe("unreadable");
});

test("without the site's rule the generic reader takes over, under the same id", () => {
  expect(readPage({ ...fixture("etsy", "with-tax"), rules: [] })).toMatchObject({
    listingId: "etsy.com:123456789",
    ruleVersion: "generic@1",
    offers: { new: { price: "24.00" } },
  });
});

test("where a rule fails, a shown price can be picked", () => {
  const page = fixture("amazon", "unknown-layout");
  const { pick } = readPage({ ...page, explain: true }).candidates.find(({ price }) => price === "40.00");
  expect(readPage({ ...page, pick }).offers.new).toMatchObject({ price: "40.00", currency: "USD" });
});

test("a picked method is read, or nothing is", () => {
  const page = fixture("amazon", "desktop");
  const { pick } = readPage({ ...page, explain: true }).candidates.find(({ method }) => method === "buy-box");
  expect(readPage({ ...page, pick }).offers.new.method).toBe("buy-box");
  expect(readPage({ ...page, html: page.html.replace("corePrice_feature_div", "x"), pick }).status).toBe("unreadable");
});

describe("a rule of one's own", () => {
  const url = "http://127.0.0.1:8080/p/kettle";
  const ruleWith = (source, page = {}) => ({
    name: "local",
    version: 2,
    engine: 1,
    title: "Local",
    marketplaces: [{ site: "127.0.0.1:8080", base: "http://127.0.0.1:8080", currency: "USD" }],
    links: {
      forms: [{ key: { characters: "slug", shortest: 1, longest: 40 }, paths: ["p/{key}"], address: "/p/{key}" }],
    },
    anchor: "h1",
    page: { offers: { new: [{ method: "amount", from: [source] }] }, ...page },
  });

  test("can be for a host with a port", () => {
    const rules = [siteRuleSchema.parse(ruleWith({ select: "b", attribute: "data-cents", format: "hundredths" }))];
    expect(readPage({ html: '<b data-cents="1999"></b>', url, rules })).toMatchObject({
      listingId: "127.0.0.1:8080:kettle",
      ruleVersion: "local@2",
      offers: { new: { price: "19.99", currency: "USD" } },
    });
  });

  test.each([
    [ruleWith({ select: "p:contains(x)" }), /CSS selector/],
    [ruleWith({ select: "p[" }), /CSS selector/],
    [ruleWith({ select: "p", pattern: "(a+)+" }), /pattern/],
    [ruleWith({ select: "p", script: "data" }), /exactly one/],
    [ruleWith({ select: "p" }, { regions: ["#(a+)+"] }), /Expected #id/],
    [{ ...ruleWith({ select: "p" }), engine: 2 }, /newer engine/],
  ])("is refused with a reason (%#)", (rule, reason) => {
    expect(siteRuleSchema.safeParse(rule).error?.message).toMatch(reason);
  });

  test.each([
    [{ select: `p ${"div ".repeat(30)}` }, "<div>".repeat(400)],
    [{ select: "b", path: Array(12).fill("**") }, `<b>${"[".repeat(400)}${"]".repeat(400)}</b>`],
  ])("cannot hang the reader (%#)", (source, html) => {
    const rules = [siteRuleSchema.parse(ruleWith(source))];
    expect(readPage({ html, url, rules }).reason).toMatch(/too many steps/);
  });
});
