import { escape as escapeHtml } from "html-escaper";
import { STYLE } from "./look.ts";
import { type Product, productPath, shownPrice, variantsOf } from "./product.ts";

const SHOP_NAME = "Fixture Shop";

function page({ title, main, head = "", bodyClass = "" }: Record<"title" | "main", string> & Extras): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title><style>${STYLE}</style>${head}</head>
<body class="${bodyClass}"><header><a href="/">${SHOP_NAME}</a></header><main>${main}</main>
<footer>A pretend shop for trying Lowtide. Nothing here is for sale.</footer></body></html>`;
}

interface Extras {
  head?: string;
  bodyClass?: string;
}

export const NOT_FOUND_PAGE = page({ title: "Page not found", main: "<h1>Page not found</h1>" });

export const BLOCK_PAGE = `<!doctype html><html><head><title>Robot Check</title></head><body>
<h1>Are you a robot?</h1><p>Type the characters in the picture to show that you are human.</p>
<form action="/errors/validateCaptcha"><input name="captcha"></form></body></html>`;

export function homePage(products: Product[]): string {
  const cards = products.map(
    (product) => `<a href="${productPath(product)}">${image(product)}<h2>${escapeHtml(product.title)}</h2></a>`,
  );
  return page({ title: SHOP_NAME, main: cards.join("") });
}

export function productPage(stored: Product, url: URL): string {
  const variants = variantsOf(stored);
  const variant = variants.find(({ id }) => String(id) === url.searchParams.get("variant")) ?? variants[0];
  const product = { ...stored, price: variant?.price ?? stored.price, inStock: variant?.inStock ?? stored.inStock };
  const { title, inStock, layout } = product;
  const structured = layout === "visible-only" || layout === "script" ? "" : structuredData(product, url);
  const platform = platformMarks(product, url);
  const main = `${image(product)}<section class="${layout === "changed" ? "buy-panel" : "product"}">
<h1>${escapeHtml(title)}</h1>${priceMarkup(product)}<p class="stock">${inStock ? "In stock" : "Out of stock"}</p>
<form><button type="button"${inStock ? ">Add to cart" : " disabled>Sold out"}</button></form>
<p>Made to last, packed with care, and sent the same day.</p></section>`;
  return page({ title, main, head: structured + (platform.head ?? ""), bodyClass: platform.bodyClass });
}

function image({ slug, title }: Product): string {
  return `<img src="/pictures/${slug}.svg" alt="${escapeHtml(title)}">`;
}

function priceMarkup(product: Product): string {
  const price = `<p class="price">${shownPrice(product)}</p>`;
  switch (product.layout) {
    case "structured-only":
      return "";
    case "changed":
      return `<div><strong class="buy-amount">${shownPrice(product)}</strong></div>`;
    case "add-on":
      return `<div>Gift wrap<p class="price">${shownPrice({ ...product, price: "1.00" })}</p></div>${price}`;
    case "script":
      return `<p class="price"></p><script>fetch("/prices/${product.slug}").then((answer) => answer.text())
.then((text) => { document.querySelector(".price").textContent = text })</script>`;
    default:
      return price;
  }
}

function structuredData(product: Product, url: URL): string {
  const data = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: product.title,
    gtin: product.gtin,
    image: `${url.origin}/pictures/${product.slug}.svg`,
    offers: {
      "@type": "Offer",
      url: url.href,
      price: product.structuredPrice ?? product.price,
      priceCurrency: product.currency,
      availability: `https://schema.org/${product.inStock ? "InStock" : "OutOfStock"}`,
    },
  };
  return `<script type="application/ld+json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

/** What each platform's themes put in every product page. */
function platformMarks({ layout, id, currency }: Product, url: URL): Extras {
  if (layout === "shopify") {
    return {
      head: `<script>var Shopify = Shopify || {}; Shopify.shop = "fixture.myshopify.com";
Shopify.currency = {"active":"${currency}","rate":"1.0"};</script>`,
    };
  }
  if (layout !== "woocommerce") return {};
  return {
    head: `<link rel="https://api.w.org/" href="${url.origin}/wp-json/" />`,
    bodyClass: `product-template-default single single-product postid-${id} woocommerce woocommerce-page`,
  };
}
