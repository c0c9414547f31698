import { expect, test } from "vitest";
import { BUY, card, jsonLd, offer, outcome, page, price, product, productPage } from "./small-pages.ts";

test.for([
  [
    "Open Graph before tax",
    { price: 48 },
    productPage("<p>48,00 €</p>", '<meta property="og:price:amount" content="40">'),
  ],
  [
    "zero price",
    { price: null },
    productPage(`${price("$0.00")}<p>Contact us for a quote</p>`, product(offer("0.00"))),
  ],
  [
    "zero price with button",
    { price: null },
    productPage(`${price("$0.00")}<select><option>Choose</option></select>${BUY}`, product(offer("0.00"))),
  ],
  ["stale data, sale shown", { price: 15 }, productPage(price("$15.00") + BUY, product(offer("40.00")))],
  [
    "data several currencies",
    { price: 35, currency: "GBP" },
    productPage("", product([offer("40"), offer("35", { priceCurrency: "GBP" })]), "en-GB"),
    "https://example.co.uk/p/kettle",
  ],
  [
    "data tiers",
    { price: 40 },
    productPage("", product([offer("30", { eligibleQuantity: { minValue: 10 } }), offer("40")])),
  ],
  [
    "data VAT specs",
    { price: 48 },
    productPage(
      "",
      product({
        "@type": "Offer",
        priceCurrency: "GBP",
        priceSpecification: [
          { price: 40, valueAddedTaxIncluded: false },
          { price: 48, valueAddedTaxIncluded: true },
        ],
      }),
    ),
  ],
  [
    "microdata related nested",
    { price: 40 },
    page(
      `<div itemscope itemtype="http://schema.org/Product"><h1 itemprop="name">Steel Kettle</h1><div class="related"><span itemprop="offers" itemscope itemtype="http://schema.org/Offer"><span itemprop="price">9.00</span></span></div><div itemprop="offers" itemscope itemtype="http://schema.org/Offer"><meta itemprop="price" content="40.00"><meta itemprop="priceCurrency" content="USD"></div></div>`,
    ),
  ],
  ["data price with symbol", { price: 40, currency: "GBP" }, productPage("", product({ price: "£40.00" }))],
  ["data offers keyed object", { price: 40 }, productPage("", product({ "0": offer(40) }))],
  ["data placeholder 0.01", { price: null }, productPage("<p>Price on request</p>", product(offer("0.01")))],
  ["data placeholder 999999", { price: 40 }, productPage(price("$40.00") + BUY, product(offer("999999.00")))],
  [
    "data bare comma number",
    { price: 40.5 },
    productPage("", jsonLd('{"@type":"Product","name":"Steel Kettle","offers":{"price":40,50,"priceCurrency":"EUR"}}')),
  ],
  [
    "data bare thousands",
    { price: 1299 },
    productPage(
      "",
      jsonLd('{"@type":"Product","name":"Steel Kettle","offers":{"price": 1,299.00,"priceCurrency":"USD"}}'),
    ),
  ],
  ["data struck, no button", { price: 40 }, productPage("<p><s>$60.00</s> $40.00</p>", product(offer(60)))],
  [
    "data net, no classes",
    { price: 48 },
    productPage("<p>£48.00 incl. VAT</p>", product(offer(40, { priceCurrency: "GBP" }))),
  ],
  [
    "only other product has data",
    { price: 40 },
    productPage(price("$40.00") + BUY, jsonLd({ "@type": "Product", name: "Copper Pan", offers: offer(9) })),
  ],
  [
    "only other product has data, no price",
    { price: null },
    productPage(
      `<p>Price on request</p>${card("Copper Pan", "$9.00")}`,
      jsonLd({ "@type": "Product", name: "Copper Pan", offers: offer(9) }),
    ),
  ],
  [
    "variant by hash",
    { price: 55 },
    productPage(
      "",
      product([
        offer(40, { url: "https://shop.example/p/kettle#s" }),
        offer(55, { url: "https://shop.example/p/kettle#l" }),
      ]),
    ),
    "https://shop.example/p/kettle#l",
  ],
  [
    "variant by size param",
    { price: 55 },
    productPage(
      "",
      jsonLd({
        "@type": "ProductGroup",
        name: "Steel Kettle",
        hasVariant: [
          { "@type": "Product", size: "Small", offers: offer(40) },
          { "@type": "Product", size: "Large", offers: offer(55) },
        ],
      }),
    ),
    "https://shop.example/p/kettle?size=large",
  ],
  [
    "unit price in data",
    { price: 4.5 },
    productPage("<p>4,50 €</p><p>18,00 € / kg</p>", product(offer(18, { priceCurrency: "EUR" }))),
  ],
  [
    "data-vocabulary",
    { price: 40 },
    productPage(
      `<div itemscope itemtype="http://data-vocabulary.org/Product"><span itemprop="offerDetails" itemscope itemtype="http://data-vocabulary.org/Offer"><meta itemprop="currency" content="USD"><meta itemprop="price" content="40"></span></div>`,
    ),
  ],
])("%s", ([, expected, html, url]) => {
  expect(outcome(html, url)).toMatchObject(expected);
});
