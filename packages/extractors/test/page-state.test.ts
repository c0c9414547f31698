import { expect, test } from "vitest";
import { BUY, card, jsonLd, offer, outcome, page, price, product, productPage } from "./small-pages.ts";

test.for([
  [
    "Magento 2 out, sidebar compare",
    { price: 40, availability: "out_of_stock" },
    productPage(`<span class="price">$40.00</span><div class="stock unavailable"><span>Out of stock</span></div>`) +
      `<div class="block block-wishlist"><button class="action tocart">Add to Cart</button></div>`,
  ],
  [
    "PrestaShop hidden add",
    { price: 40, availability: "out_of_stock" },
    productPage(
      `<span id="our_price_display">40,00 €</span><span id="availability_value" class="label-danger">This product is no longer in stock</span><div class="unvisible"><p id="add_to_cart"><button>Add to cart</button></p></div>`,
    ),
  ],
  [
    "OpenCart out with button",
    { price: 122, availability: "out_of_stock" },
    productPage(
      `<ul><li>Availability: Out Of Stock</li></ul><ul><li><h2>$122.00</h2></li><li>Ex Tax: $100.00</li></ul><button id="button-cart">Add to Cart</button>`,
    ),
  ],
  [
    "Wix capitalised",
    { price: 40, availability: "out_of_stock" },
    productPage(
      "",
      jsonLd({
        "@type": "Product",
        name: "Steel Kettle",
        Offers: { "@type": "Offer", price: "40", priceCurrency: "USD", Availability: "https://schema.org/OutOfStock" },
      }),
    ),
  ],
  [
    "data says out, page sells",
    { price: 40, availability: "in_stock" },
    productPage(
      `${price("$40.00")}<p class=stock>In stock</p>${BUY}`,
      product(offer(40, { availability: "OutOfStock" })),
    ),
  ],
  [
    "data says in, disabled button and words",
    { price: 40, availability: "out_of_stock" },
    productPage(
      `${price("$40.00")}<p class=stock>Out of stock</p><button disabled>Add to cart</button>`,
      product(offer(40, { availability: "InStock" })),
    ),
  ],
  [
    "notify me only",
    { price: 40, availability: "out_of_stock" },
    productPage(`${price("$40.00")}<button>Notify me when available</button>`),
  ],
  [
    "email when back",
    { price: 40, availability: "out_of_stock" },
    productPage(
      `${price("$40.00")}<button>Email me when back in stock</button>`,
      product(offer(40, { availability: "InStock" })),
    ),
  ],
  [
    "coming soon",
    { price: 40, availability: "out_of_stock" },
    productPage(`${price("$40.00")}<button disabled>Coming soon</button>`),
  ],
  ["0 in stock", { price: 40, availability: "out_of_stock" }, productPage(`${price("$40.00")}<p>0 in stock</p>`)],
  [
    "category og product",
    { status: "not_product" },
    page(
      `<h1>Kettles</h1><ul>` +
        [1, 2, 3, 4]
          .map(
            (i) =>
              `<li><a href="/p/${i}"><img src=a><h2>Pot number ${i}</h2></a><span class="price">$${i}0.00</span>${BUY}</li>`,
          )
          .join("") +
        "</ul>",
      jsonLd({
        "@type": "Product",
        name: "Kettles",
        offers: { "@type": "AggregateOffer", lowPrice: 10, highPrice: 40, offerCount: 4, priceCurrency: "USD" },
      }),
    ).replace("Steel Kettle", "Kettles"),
  ],
  [
    "search no results",
    { status: "not_product" },
    page(
      `<h1>Search results for "kettle"</h1><div class="item"><a href="/p/1">Copper Frying Pan</a><span class="price">$20.00</span></div><div class="item"><a href="/p/2">Iron Wok Large</a><span class="price">$30.00</span></div>`,
    ).replace("Steel Kettle", "Search"),
  ],
  [
    "Cloudflare German",
    { status: "blocked" },
    `<html><head><title>Nur einen Moment…</title></head><body><h1>shop.example</h1><p>Bestätigen Sie, dass Sie ein Mensch sind.</p><script src="/cdn-cgi/challenge-platform/h/b/orchestrate/chl_page/v1"></script></body></html>`,
  ],
  [
    "Kasada",
    { status: "blocked" },
    `<html><head></head><body><script>window.KPSDK={};KPSDK.now=Date.now</script><script src="/149e9513/2d206a39/ips.js"></script></body></html>`,
  ],
  [
    "queue",
    { status: "blocked" },
    `<html><head><title>Queue-it</title></head><body><h1>You are now in line</h1><p>Your estimated wait time is 5 minutes</p></body></html>`,
  ],
  [
    "Anubis",
    { status: "blocked" },
    `<html><head><title>Making sure you're not a bot!</title></head><body><h1>Making sure you're not a bot!</h1></body></html>`,
  ],
  [
    "hcaptcha only",
    { status: "blocked" },
    `<html><head><title>shop.example</title></head><body><h1>One more step</h1><p>Please complete the CAPTCHA to continue</p><div class="h-captcha"></div></body></html>`,
  ],
  [
    "Vercel",
    { status: "blocked" },
    `<html><head><title>Vercel Security Checkpoint</title></head><body><p>We're verifying your browser</p></body></html>`,
  ],
  [
    "DDoS-Guard",
    { status: "blocked" },
    `<html><head><title>DDoS-Guard</title></head><body><p>Проверка браузера перед переходом</p></body></html>`,
  ],
  [
    "availability German",
    { price: 40, availability: "out_of_stock" },
    productPage(price("$40.00"), product(offer(40, { availability: "Nicht lieferbar" }))),
  ],
  [
    "out in data, no shown price",
    { price: 40, availability: "out_of_stock" },
    productPage("", product(offer(40, { availability: "OutOfStock" }))),
  ],
  [
    "sold out in review",
    { price: 40, availability: "unknown" },
    productPage(`${price("$40.00")}<div class='review'><p>It was out of stock for weeks, glad I got one</p></div>`),
  ],
  [
    "never out of stock",
    { price: 40, availability: "unknown" },
    productPage(`${price("$40.00")}<p>Almost sold out!</p>`),
  ],
  [
    "fast ausverkauft",
    { price: 40, availability: "unknown" },
    productPage(`${price("40,00 €")}<p>Fast ausverkauft</p>`),
  ],
  [
    "404 French w/ data",
    { status: "not_product" },
    `<html><title>Page introuvable</title><body><h1>Oups</h1>${jsonLd({ "@type": "Product", name: "Copper Pan", offers: offer(9) })}${card("Copper Pan", "9,00 €")}</body></html>`,
  ],
])("%s", ([, expected, html, url]) => {
  expect(outcome(html, url)).toMatchObject(expected);
});
