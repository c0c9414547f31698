import { expect, test } from "vitest";
import { BUY, NAME, outcome, PROSE, page, price, productPage, shopPage } from "./small-pages.ts";

test.for([
  [
    "osCommerce tables",
    { price: 39.99 },
    page(
      `<table><tr><td class="pageHeading">Steel Kettle<br><span class="smallText">[SK-1]</span></td><td class="pageHeading" align="right">$39.99</td></tr><tr><td class="main">${PROSE}</td></tr><tr><td><input type="image" src="button_in_cart.gif" alt="Add to Cart"></td></tr></table><table><tr><td>Shopping Cart</td></tr><tr><td>$0.00</td></tr></table>`,
    ),
  ],
  [
    "BigCommerce",
    { price: 40 },
    productPage(
      `<div class="productView-price"><div class="price-section price-section--withoutTax rrp-price--withoutTax">MSRP: <span class="price price--rrp">$60.00</span></div><div class="price-section price-section--withoutTax non-sale-price--withoutTax">Was: <span class="price price--non-sale">$50.00</span></div><div class="price-section price-section--withoutTax"><span class="price-label" style="display:none"></span><span class="price price--withoutTax">$40.00</span></div><div class="price-section price-section--saving price"><span class="price">(You save</span><span class="price price--saving">$20.00</span><span class="price">)</span></div></div>${BUY}`,
    ),
  ],
  [
    "BigCommerce plain",
    { price: 40 },
    productPage(
      `<div class="productView-price"><div class="price-section price-section--withoutTax"><span class="price price--withoutTax">$40.00</span></div></div>${BUY}`,
    ),
  ],
  [
    "Shopware block prices",
    { price: 40 },
    productPage(
      `<table class="product-block-prices-grid"><tr><th>Anzahl</th><th>Stückpreis</th></tr><tr class="product-block-prices-row"><th>Bis 4</th><td class="product-block-prices-cell">40,00 €*</td></tr><tr class="product-block-prices-row"><th>Ab 5</th><td class="product-block-prices-cell">36,00 €*</td></tr></table><button>In den Warenkorb</button>`,
      "",
      "de",
    ),
  ],
  [
    "Brazil only cash price",
    { price: 189.9 },
    productPage(`${price("R$ 189,90 à vista")}<p>ou 10x de R$ 21,10</p><button>Comprar</button>`, "", "pt-BR"),
  ],
  [
    "Russian on .com",
    { price: 12990, currency: "RUB" },
    productPage(`${price("12 990 руб.")}<button>Купить</button>`, "", "ru"),
  ],
  [
    "Russian р.",
    { price: 990, currency: "RUB" },
    productPage("<div>Цена: <b>990 р.</b></div><button>Купить</button>", "", "ru"),
  ],
  [
    "Russian retail price",
    { price: 990 },
    productPage(
      "<div>Розничная цена: <b>990 ₽</b></div><div>Оптовая цена: <b>790 ₽</b></div><button>Купить</button>",
      "",
      "ru",
    ),
  ],
  [
    "Woo range through",
    { price: null },
    productPage(
      `<p class="price"><span class="amount">$20.00</span> <span>–</span> <span class="amount">$50.00</span><span class="screen-reader-text">Price range: $20.00 through $50.00</span></p>${BUY}`,
    ),
  ],
  [
    "Japanese tax pair",
    { price: 2200, currency: "JPY" },
    productPage(`<p class="price">2,000円<span>（税込2,200円）</span></p><button>カートに入れる</button>`, "", "ja"),
  ],
  [
    "Japanese honbody",
    { price: 2200, currency: "JPY" },
    productPage(
      `<p>本体価格 ¥2,000</p><p class="price">販売価格 ¥2,200（税込）</p><p>22ポイント</p><button>カートに入れる</button>`,
      "",
      "ja",
    ),
  ],
  [
    "Chinese bare lang",
    { price: 199, currency: "CNY" },
    productPage(`${price("¥199.00")}<button>加入购物车</button>`, "", "zh"),
  ],
  [
    "Hebrew",
    { price: 199, currency: "ILS" },
    productPage(
      `<div>מחיר: <span>₪199</span></div><div>מחיר באילת: <span>₪170</span></div><button>הוסף לסל</button>`,
      "",
      "he",
    ),
  ],
  [
    "Czech",
    { price: 1299, currency: "CZK" },
    productPage(
      `<table><tr><td>Běžná cena</td><td>1 499 Kč</td></tr><tr><td>Cena bez DPH</td><td>1 074 Kč</td></tr><tr><td>Cena s DPH</td><td>1 299 Kč</td></tr></table><button>Do košíku</button>`,
      "",
      "cs",
    ),
  ],
  ["only before tax", { price: 40, currency: "GBP" }, productPage(price("£40.00 ex VAT") + BUY)],
  [
    "only HT",
    { price: 40, currency: "EUR" },
    productPage(`${price("40,00 € HT")}<button>Ajouter au panier</button>`, "", "fr"),
  ],
  ["VAT pair in brackets", { price: 48 }, productPage(price("£40.00 (£48.00 inc VAT)") + BUY)],
  ["retail price only", { price: 40 }, productPage(`<p>Retail Price: $40.00</p>${BUY}`)],
  ["list price only", { price: 40 }, productPage(`<p>List Price: <b>$40.00</b></p>${BUY}`)],
  [
    "the only price is called original",
    { price: 40 },
    productPage(`<div class="product-price"><span class="original-price">$40.00</span></div>${BUY}`),
  ],
  [
    "MRP only",
    { price: 499, currency: "INR" },
    productPage(`<p class="price">MRP ₹499 (incl. of all taxes)</p>${BUY}`),
  ],
  [
    "no classes, no button",
    { price: 40 },
    page(`${NAME}<p>Item 5521</p><p>Four reviews. Write yours.</p>${PROSE}<b>$40.00</b>`),
  ],
  [
    "pay-later offers after the price",
    { price: 195 },
    productPage(
      `<p>Reviews mention: texture, results, satisfaction, hydration, scent</p><p><b>$195.00</b> or 4 payments of $48.75</p><p>get it for <span>$185.25 (5% off)</span> with Auto-Replenish</p>`,
    ),
  ],
  [
    "price in button only",
    { price: 40 },
    productPage(`${PROSE}<button class="add-to-cart">Add to cart – $40.00</button>`),
  ],
  [
    "cart total first",
    { price: 40 },
    page(
      `<div id="top"><a href="/cart">Basket: <span class="price">$12.50</span></a></div>${NAME}${PROSE}<span class="price">$40.00</span>${BUY}`,
    ),
  ],
  [
    "prime in brand line",
    { price: 40 },
    productPage(`<div><a href="/b">Prime Kitchen</a> <span class="price">$40.00</span></div>${BUY}`),
  ],
  [
    "stock words before",
    { price: 40 },
    productPage(`<div>In stock, ready for delivery <span class="price">$40.00</span></div>${BUY}`),
  ],
  [
    "own box named like a card",
    { price: 40 },
    page(`${NAME}<div class="product-card product-card--detail"><span class="price">$40.00</span>${BUY}</div>`),
  ],
  [
    "brand logo link near price",
    { price: 40 },
    page(
      `${NAME}<div class="info"><a href="/brands/acme"><img src="acme.png"></a><a href="/brands/acme">More from Acme Works</a><span class="price">$40.00</span>${BUY}</div>`,
    ),
  ],
  [
    "zoom link near price",
    { price: 40 },
    page(
      `${NAME}<div class="info"><a href="/img/kettle-large.jpg"><img src="k.jpg"><br>Click to enlarge</a><span class="price">$40.00</span>${BUY}</div>`,
    ),
  ],
  [
    "login for price",
    { price: null },
    productPage(`<p>Log in to see the price</p><p>Minimum order <span class="amount">$100.00</span></p>`),
  ],
  [
    "soft 404 sorry",
    { price: null },
    page(
      `<h1>Sorry, this product is no longer available</h1><div class="item"><a href="/p/1">Copper Frying Pan</a><span class="price">$20.00</span></div>`,
    ).replace("Steel Kettle", "Oops"),
  ],
  [
    "recaptcha in review form",
    { price: 40 },
    productPage(
      price("$40.00") +
        `<form action="/review"><p>Enter the characters below</p><div class="g-recaptcha"></div></form>`,
    ),
  ],
  [
    "dollar en",
    { price: 40, currency: "USD" },
    productPage(price("$40.00") + BUY, "", "en").replace(
      "</body>",
      "<footer>© Home Shop, Portland, OR. All prices in USD.</footer></body>",
    ),
  ],
  [
    "dollar CAD note",
    { price: 40, currency: "CAD" },
    productPage(`${price("$40.00")}<p>All prices are in CAD</p>${BUY}`),
  ],
  [
    "was/now in table",
    { price: 40 },
    productPage(
      `<table><tr><td>Was</td><td>Now</td><td>Save</td></tr><tr><td>$60.00</td><td class="price">$40.00</td><td>$20.00</td></tr></table>${BUY}`,
    ),
  ],
  [
    "multibuy first",
    { price: 40 },
    productPage(`<div class="promo-price">3 for $100.00</div>${price("$40.00")}${BUY}`),
  ],
  [
    "app price",
    { price: 40 },
    productPage(
      `<div class="prices"><span class="a">$40.00</span> <span class="b">$36.00 in the app</span></div>${BUY}`,
    ),
  ],
  [
    "cents in a span with no class",
    { price: 129.99 },
    productPage(`<div><span>$</span><span>129</span><span>99</span></div>${BUY}`),
  ],
  [
    "cents before the mark",
    { price: 42.95 },
    productPage(`<div><span>42</span><span>95</span><span>€</span></div>${BUY}`),
  ],
  [
    "cents in div",
    { price: 42.95 },
    productPage(`<div class='price'><div class='int'>42</div><div class='dec'>95</div><div>€</div></div>${BUY}`),
  ],
  [
    "digit per span",
    { price: 129 },
    productPage(`<span class='price'>$<span>1</span><span>2</span><span>9</span></span>${BUY}`),
  ],
  ["after cashback", { price: 400 }, productPage(price("£350 after £50 cashback") + price("£400"))],
  ["with contract", { price: 800 }, productPage(price("1,00 € mit Vertrag") + price("800,00 € ohne Vertrag"))],
  ["deposit down", { price: 800 }, productPage(price("$80.00 down") + price("$800.00"))],
  ["a week", { price: 900 }, productPage(price("£9.00 a week") + price("£900.00"))],
  [
    "inline strike css class",
    { price: 40 },
    productPage(
      "<style>.x{text-decoration:line-through}</style><div class='price x'>$60.00</div><p>Save today on this lovely thing, while the stock lasts</p><div class='price'>$40.00</div>" +
        BUY,
    ),
  ],
  [
    "selected radio",
    { price: 55 },
    productPage(
      "<label><input type=radio name=s> Small <span class=price>$40.00</span></label><label><input type=radio name=s checked> Large <span class=price>$55.00</span></label>" +
        BUY,
    ),
  ],
  [
    "a banner above the name",
    { price: 40 },
    `<html><title>Steel Kettle</title><body><div class="topbar">Gift cards from <span class="price">$10</span></div>${NAME}<span class="price">$40.00</span>${BUY}</body></html>`,
  ],
  [
    "shop name h1",
    { price: 40 },
    `<html><title>Home Shop - Steel Kettle</title><body><h1>Home Shop</h1><div>Deal of the day <span class=price>$9.00</span></div>${PROSE}<h2>Steel Kettle</h2><span class="price">$40.00</span>${BUY}</body></html>`,
    "https://homeshop.example/k",
  ],
  [
    "login wall",
    { price: null },
    `<html><title>Sign in</title><body><h1>Sign in</h1><p>Join for $5.00</p><input type=password><button>Sign in</button></body></html>`,
  ],
  [
    "cart page",
    { price: null },
    `<html><title>Your cart</title><body><h1>Shopping cart</h1><p>Total</p><span class=price>$0.00</span></body></html>`,
  ],
  ["image-only cards, price far", { price: 40 }, shopPage(`${PROSE}${PROSE}<b>£40.00</b>${BUY}`)],
  [
    "Volusion",
    { price: 40 },
    shopPage(
      `<font class="text colors_text"><b>List Price: $60.00</b></font><br><font class="pricecolor colors_productprice"><div class="product_productprice"><b>Our Price: $50.00</b></div></font><div class="product_saleprice"><b>Sale Price: $40.00</b></div><div>You save $20.00!</div><input type=image alt="Add to cart">`,
    ),
  ],
  [
    "Tiendanube",
    { price: 12500 },
    shopPage(
      `<div class="price-container"><div id="compare_price_display" class="price-compare" style="display:none">$0</div><div id="price_display">$12.500,00</div><div>$11.250,00 con Transferencia</div></div><div>3 cuotas sin interés de $4.166,67</div><input type=submit value="Agregar al carrito">`,
      "es-AR",
    ),
  ],
  [
    "regular/sale labels far",
    { price: 40 },
    shopPage(
      `<div><div>Regular price</div><div class="price">£60.00</div></div><div><div>Limited time offer, ends on Sunday at midnight</div><div>Sale price</div><div class="price">£40.00</div></div>${BUY}`,
    ),
  ],
  [
    "regular label, member first",
    { price: 40 },
    shopPage(
      `<div><div class="price">£30.00</div><div>Members only</div></div><div><div class="price">£40.00</div><div>Regular</div></div>${BUY}`,
    ),
  ],
  [
    "monthly below",
    { price: 600 },
    shopPage(
      `<div><div class="price">£25.00</div><div>per month</div></div><div><div class="price">£600.00</div><div>pay in full</div></div>${BUY}`,
    ),
  ],
  [
    "ex VAT below",
    { price: 48 },
    shopPage(
      `<div><div class="price">£40.00</div><div>ex. VAT</div></div><div><div class="price">£48.00</div><div>inc. VAT</div></div>${BUY}`,
    ),
  ],
  [
    "a monthly price first",
    { price: 8995 },
    shopPage(`<div class="price">£165 p/m</div><div class="price">£8,995</div>`),
  ],
])("%s", ([, expected, html, url]) => {
  expect(outcome(html, url)).toMatchObject(expected);
});
