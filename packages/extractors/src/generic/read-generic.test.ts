import { describe, expect, test } from "vitest";
import { BUY, jsonLd, offer, price, product } from "../../test/small-pages.ts";
import { pricePickSchema, readPage } from "../index.ts";

function read(body, { lang = "en-US", url = "https://shop.example/products/kettle", buy = BUY, ...rest } = {}) {
  const html = `<html lang="${lang}"><title>Steel Kettle</title><main><h1>Steel Kettle</h1>${body}${buy}</main></html>`;
  return readPage({ html, url, ...rest });
}

describe("the shown price", () => {
  test.each([
    ["a struck price", price("<del>$60.00</del> <ins>$40.00</ins>")],
    ["a price struck by its class", '<span class="price-old">$60.00</span><span class="price">$40.00</span>'],
    ["a price struck by a style sheet", price('<span class="a">$60.00</span><span class="b">$40.00</span>')],
    ["an earlier price", price("Was $60.00 Now $40.00")],
    ["a members' price before", price("Member price: $35.00") + price("$40.00")],
    ["a members' price after", price("$35.00 for members") + price("$40.00")],
    ["a members' price beside a regular one", price("Members $35.00") + price("Non-members $40.00")],
    ["a subscription", price("Subscribe and save: $36.00") + price("One-time purchase: $40.00")],
    ["a unit price", price("$2.50 / 100 g") + price("$40.00")],
    ["a unit price by the metre", price("$40.00") + price("($8.00/m)")],
    ["an instalment", price("4 interest-free payments of $10.00") + price("$40.00")],
    ["an instalment by count", price("10x de $4.00") + price("$40.00")],
    ["a saving", price("Save $20.00") + price("$40.00")],
    ["a coupon", price("$5 off with code TEA") + price("$40.00")],
    ["a price after a coupon", price("$35.00 with coupon") + price("$40.00")],
    ["a delivery threshold", price("Free delivery from $25") + price("$40.00")],
    ["a delivery charge", price("$40.00") + price("+ $4.99 shipping")],
    ["a price before tax", price("$33.33 excl. VAT") + price("$40.00 incl. VAT")],
    ["a label in an unlisted language", price("$40.00") + price("Gan TAW: $33.33")],
    ["a percentage badge", price("<i>Save 20%</i><b>$40.00</b>")],
    ["a promise of free delivery", price("Free delivery <b>$40.00</b>")],
    ["a note on delivery", price("$40.00 Shipping calculated at checkout")],
    ["a wrapper's class", '<div class="price price--compare"><b class="sale-price">$40.00</b></div>'],
    ["an add-on", `<div>Engraving${price("$9.00")}</div>${price("$40.00")}`],
    ["a hidden price", `<div hidden>${price("$9.00")}</div>${price("$40.00")}`],
    ["the basket's total", `<div class="mini-cart">${price("$9.00")}</div>${price("$40.00")}`],
    ["another product's card", `<div><h3><a href="/cup">Cup</a></h3>${price("$9.00")}</div>${price("$40.00")}`],
    ["a quantity beside it", price("<span>Qty 2</span><span>$</span><span>40</span><sup>00</sup>")],
  ])("is not fooled by %s", (_, body) => {
    expect(read(body).offers?.new).toMatchObject({ price: "40.00", currency: "USD", method: "visible-price" });
  });

  test.each([
    ["a range", price("$10.00 – $50.00")],
    ["a range in the data", price("$10 - $50") + product({ lowPrice: 10, highPrice: 50, priceCurrency: "USD" })],
    ["only a struck price", price("<s>$60.00</s> See price in cart")],
    ["only a unit price", price("$2.50/kg")],
    ["only other products", `<section><h2>You may also like</h2><p>Tea cup</p>${price("$9.00")}</section>`],
    ["a zero in the data", product(offer(0))],
  ])("is not guessed from %s", (_, body) => {
    expect(read(body).status).toBe("unreadable");
  });

  test.each([
    ["$40", { lang: "en" }, null],
    ["$40", { lang: "en", url: "https://shop.example.com.au/p" }, "AUD"],
    ["$40 CAD", {}, "CAD"],
    ["NZ$40", {}, "NZD"],
    ["CDN$ 40", {}, "CAD"],
    ["R$ 40", {}, "BRL"],
    ["40 kr", { lang: "da" }, "DKK"],
    ["40 kr", { lang: "en" }, null],
    ["40 Ft", { lang: "hu" }, "HUF"],
  ])("%s with %o is in %s", (text, options, currency) => {
    expect(read(price(text), options).offers.new.currency).toBe(currency);
  });

  test("comes with the prices around it", () => {
    const body = price("<s>$60.00</s> $40.00") + price("($4.00 / 100 g)") + price("Club price $35.00");
    expect(read(body)).toMatchObject({
      title: "Steel Kettle",
      listPrice: "60.00",
      unitPrice: { price: "4.00", unit: "100 g" },
      offers: { new: { price: "40.00" }, member: { price: "35.00" } },
      context: { memberPrice: true },
    });
  });

  test("is unsure when it is the cheapest variant's", () => {
    expect(read(price("From $40.00"))).toMatchObject({ unsure: true, offers: { new: { price: "40.00" } } });
  });
});

describe("data", () => {
  test.each([
    [
      "broken JSON",
      jsonLd('/*<![CDATA[*/{"@type":"Product","name":"Steel\nKettle","offers":{"price":"40",},};/*]]>*/'),
    ],
    [
      "stray quotes",
      jsonLd('{"@type":"Product","description":"12" tall, "the best", really","offers":{"price":"40"}}'),
    ],
    ["two documents in one script", jsonLd('{"@type":"Organization"} {"@type":"Product","offers":{"price":"40"}}')],
    [
      "a graph with references",
      jsonLd({ "@graph": [{ "@type": "Product", offers: { "@id": "#o" } }, offer(40, { "@id": "#o" })] }),
    ],
    ["a related product", product(offer(40), { isRelatedTo: { "@type": "Product", offers: offer(9) } })],
    ["another product first", jsonLd({ "@type": "Product", name: "Cup", offers: offer(9) }) + product(offer(40))],
    [
      "price specifications",
      product({
        priceSpecification: [
          { price: 60, priceType: "https://schema.org/ListPrice" },
          { price: 35, validForMemberTier: { name: "Gold" } },
          { price: 4, referenceQuantity: { value: 100, unitCode: "GRM" } },
          { price: 40 },
        ],
      }),
    ],
    [
      "microdata",
      '<div itemscope itemtype="http://schema.org/Product"><div itemprop="offers" itemscope><meta itemprop="price" content="40"></div></div>',
    ],
    [
      "RDFa",
      '<div typeof="schema:Product"><div property="schema:offers" typeof="schema:Offer"><i property="schema:price" content="40"></i></div></div>',
    ],
  ])("is read from %s", (_, body) => {
    expect(read(body).offers?.new).toMatchObject({ price: "40.00", method: "structured-data" });
  });

  test("lists every other method, agreeing or not", () => {
    const body = `${product(offer(4))}<meta property="og:price:amount" content="4">${price("$40.00")}`;
    expect(read(body)).toMatchObject({
      unsure: true,
      offers: {
        new: {
          price: "4.00",
          otherEvidence: [
            { method: "open-graph", price: "4.00" },
            { method: "visible-price", price: "40.00" },
          ],
        },
      },
    });
  });

  test("that only marks up the shown text is one witness", () => {
    const body = '<div itemscope itemtype="http://schema.org/Offer"><p class="price" itemprop="price">$40.00</p></div>';
    expect(read(body).offers.new).toMatchObject({ price: "40.00", otherEvidence: [] });
  });

  test.each([
    ["is stale", 45, price("$40.00")],
    ["is before tax", 33.33, price("$40.00") + price("$33.33 ex VAT")],
    ["is the struck price", 160, price("<del>$160.00</del> $40.00")],
    ["is in cents", 4000, price("$40.00")],
  ])("yields to the page when it %s", (_, stated, body) => {
    expect(read(product(offer(stated)) + body).offers.new.price).toBe("40.00");
  });

  test("keeps a used item out of the new series", () => {
    const body = product(offer(40, { itemCondition: "UsedCondition" })) + price("$40.00");
    expect(read(body).offers).toEqual({ used: expect.objectContaining({ price: "40.00" }) });
  });
});

describe("variants", () => {
  const variants = [
    { id: 11, price: 4000, public_title: "Small" },
    { id: 12, price: 5500, public_title: "Large" },
  ];
  const shopify = `<script>Shopify.currency = {"active":"USD"}; var meta = ${JSON.stringify({ product: { variants } })};</script>
    <meta property="og:price:amount" content="40.00">${price("$40.00")}`;

  test("are listed with their links", () => {
    expect(read(shopify).variants).toMatchObject([
      { label: "Small", price: "40.00", url: "https://shop.example/products/kettle?variant=11" },
      { label: "Large", price: "55.00", url: "https://shop.example/products/kettle?variant=12" },
    ]);
  });

  test("follow the link, and the default variant's price is no evidence against it", () => {
    const { offers } = read(shopify, { url: "https://shop.example/products/kettle?variant=12" });
    expect(offers.new).toMatchObject({ price: "55.00", method: "platform-json", otherEvidence: [] });
  });

  test("that are gone do not pass for another", () => {
    expect(read(shopify, { url: "https://shop.example/products/kettle?variant=13" }).status).toBe("unreadable");
  });

  test("are read from WooCommerce's form, with their own stock", () => {
    const variation = (size, amount) => ({
      attributes: { attribute_size: size },
      display_price: amount,
      is_in_stock: size === "s",
    });
    const body = `${price("$40.00 – $55.00")}<form data-product_variations='${JSON.stringify([variation("s", 40), variation("l", 55)])}'></form>`;
    const { offers } = read(body, { url: "https://shop.example/product/kettle?attribute_size=l" });
    expect(offers.new).toMatchObject({ price: "55.00", currency: "USD", availability: "out_of_stock" });
  });
});

test.each([
  ["<button disabled>Ausverkauft</button>", "out_of_stock"],
  ["<p>Rupture de stock</p>", "out_of_stock"],
  ["<p>在庫切れ</p>", "out_of_stock"],
  [`<span>Sold out</span>${BUY}`, "in_stock"],
  [`<div class="sizes"><button>XL sold out</button></div>${BUY}`, "in_stock"],
  ["<button>Do koszyka</button>", "in_stock"],
  ["", "unknown"],
])("with %s the stock is %s", (buy, availability) => {
  expect(read(price("$40.00"), { buy }).offers.new.availability).toBe(availability);
});

test.each([
  ["not_product", `<title>Seite nicht gefunden</title><h1>Hoppla</h1>${price("9,99 €")}`],
  [
    "not_product",
    `<h1>Kettles</h1>${[1, 2, 3, 4].map((n) => `<div><b>Kettle ${n}</b>${price(`$${n}0.00`)}${BUY}</div>`).join("")}`,
  ],
  ["blocked", "<title>Just a moment...</title><p>Checking your browser</p>"],
  ["unreadable", '<div id="app"></div><script src="/app.js"></script>'],
])("a page that is %s says so (%#)", (status, html) => {
  expect(readPage({ html, url: "https://shop.example/p" }).status).toBe(status);
});

describe("a pick", () => {
  const rows = (...items) =>
    `<ul>${items.map(([name, text]) => `<li>${name} <b class="price">${text}</b></li>`).join("")}</ul>`;
  const pickOf = (body, amount) => {
    const { pick } = read(body, { explain: true }).candidates.find((candidate) => candidate.price === amount);
    return pricePickSchema.parse(JSON.parse(JSON.stringify(pick)));
  };

  test("is offered with each candidate's context and fate", () => {
    expect(read(price("<del>$60.00</del> $40.00"), { explain: true }).candidates).toMatchObject([
      { price: "40.00", chosen: true, context: expect.stringContaining("Steel Kettle $60.00 $40.00") },
      { price: "60.00", chosen: false, why: "It is a struck or earlier price." },
    ]);
  });

  test("follows its row through new prices and a new order, and never takes another row", () => {
    const pick = pickOf(rows(["1 litre", "$40.00"], ["2 litres", "$55.00"]), "55.00");
    expect(read(rows(["2 litres", "$50.00"], ["1 litre", "$41.00"]), { pick }).offers.new.price).toBe("50.00");
    expect(read(rows(["1 litre", "$40.00"]), { pick }).status).toBe("unreadable");
  });

  test("follows the price into a sale", () => {
    const pick = pickOf(price("$60.00"), "60.00");
    expect(read(price("<del>$60.00</del> <ins>$40.00</ins>"), { pick }).offers.new.price).toBe("40.00");
  });

  test("of a variant in the data holds by its SKU", () => {
    const pick = pickOf(product([offer(40, { sku: "s" }), offer(55, { sku: "l" })]), "55.00");
    expect(read(product([offer(50, { sku: "l" }), offer(40, { sku: "s" })]), { pick }).offers.new.price).toBe("50.00");
    expect(read(product([offer(40, { sku: "s" })]), { pick }).status).toBe("unreadable");
  });
});
