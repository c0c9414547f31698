import { readPage } from "../src/index.ts";

export const BUY = "<button>Add to cart</button>";
export const NAME = "<h1>Steel Kettle</h1>";
export const PROSE = `<p>${"A sturdy kettle that boils water quickly and quietly. ".repeat(12)}</p>`;

export function page(body: string, head = "", language = "en-US"): string {
  return `<html lang="${language}"><head><title>Steel Kettle | Home Shop</title>${head}</head><body>${body}</body></html>`;
}

export function productPage(body: string, head?: string, language?: string): string {
  return page(`<div class="product">${NAME}${body}</div>`, head, language);
}

/** With a description, and other products that only their pictures link to. */
export function shopPage(body: string, language = "en-GB"): string {
  const others = [11, 22, 33].map(
    (n) => `<div><a href="/${n}"><img src="x"></a><p>Another thing</p>${price(`£${n}.00`)}</div>`,
  );
  return page(`<div>${NAME}${body}${PROSE}</div><div>${others.join("")}</div>`, "", language);
}

export function price(text: string): string {
  return `<p class="price">${text}</p>`;
}

export function card(name: string, text: string): string {
  return `<div><a href="/other"><img src="x"></a><a href="/other">${name}</a>${price(text)}</div>`;
}

export function jsonLd(data: object | string): string {
  return `<script type="application/ld+json">${typeof data === "string" ? data : JSON.stringify(data)}</script>`;
}

export function product(offers: unknown, more?: object): string {
  return jsonLd({ "@type": "Product", name: "Steel Kettle", offers, ...more });
}

export function offer(amount: string | number, more?: object): object {
  return { "@type": "Offer", price: amount, priceCurrency: "USD", ...more };
}

/** The status and the new offer, with its price as a number. */
export function outcome(html: string, url = "https://shop.example/p/kettle"): object {
  const reading = readPage({ html, url });
  const found = reading.status === "ok" ? reading.offers.new : undefined;
  return { status: reading.status, ...found, price: found?.price ? Number(found.price) : null };
}
