import { isObject, type JsonObject, jsonAfter, jsonHolding, parseJson } from "../html/embedded-json.ts";
import type { Page } from "../html/page.ts";
import { attribute, type Element } from "../html/tree.ts";
import { parseMachinePrice } from "../text/amounts.ts";
import { declaredCurrency } from "../text/currencies.ts";
import { availabilityOf, type DataOffer, type DataProduct, MOST_OFFERS, validGtin } from "./data-offer.ts";

export const PLATFORM_JSON = "platform-json";

/** The variants that Shopify or WooCommerce embed in a product page. */
export function platformProduct(page: Page, isElsewhere: (element: Element) => boolean): DataProduct | null {
  const offers = shopifyOffers(page) ?? wooCommerceOffers(page, isElsewhere);
  return offers && offers.length > 0 ? { method: PLATFORM_JSON, offers } : null;
}

function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.slice(0, MOST_OFFERS).filter(isObject) : [];
}

function text(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).slice(0, 200) : "";
}

function withParameters(page: Page, parameters: [string, string][]): URL {
  const url = new URL(page.url);
  for (const [name, value] of parameters) url.searchParams.set(name, value);
  return url;
}

function shopifyOffers(page: Page): DataOffer[] | null {
  const handle = /\/products\/([^/]+)/.exec(page.url.pathname)?.[1];
  if (!handle) return null;
  const assigned = (marker: string): JsonObject => {
    const value = jsonAfter(page.scripts.find((script) => script.text.includes(marker))?.text ?? "", marker);
    return isObject(value) ? value : {};
  };
  // The theme's copy tells the stock; the one for analytics is on every theme.
  const themes = page.scripts
    .filter((script) => script.text.includes('"compare_at_price"') && script.text.includes(`"${handle}"`))
    .slice(0, 4)
    .flatMap((script) => jsonHolding(script.text, '"compare_at_price"'))
    .filter(isObject)
    .map((value) => (isObject(value.product) ? value.product : value));
  const analytics = assigned("var meta").product;
  const variants = [themes.find((product) => product.handle === handle), analytics]
    .map((product) => objectsIn(isObject(product) && product.variants))
    .find((list) => Number.isSafeInteger(list[0]?.price));
  const currency = declaredCurrency(assigned("Shopify.currency").active, []);
  // Shopify counts in hundredths, even for yen.
  const amount = (value: unknown): string | null =>
    Number.isSafeInteger(value) ? parseMachinePrice(Number(value) / 100, currency) : null;
  return (
    variants?.map((variant) => ({
      price: amount(variant.price),
      listPrice: amount(variant.compare_at_price) ?? undefined,
      currency,
      availability: availabilityOf(variant.available),
      used: false,
      url: withParameters(page, [["variant", text(variant.id)]]),
      ids: [text(variant.id), text(variant.sku)].filter(Boolean),
      label: text(variant.public_title ?? variant.title ?? variant.name),
      gtin: validGtin(text(variant.barcode)),
    })) ?? null
  );
}

function wooCommerceOffers(page: Page, isElsewhere: (element: Element) => boolean): DataOffer[] | null {
  const form = page.elements.find(
    (element) => element.name === "form" && element.attributes["data-product_variations"] && !isElsewhere(element),
  );
  if (!form) return null;
  return objectsIn(parseJson(attribute(form, "data-product_variations") ?? "")).map((variation) => {
    const choices = Object.entries(isObject(variation.attributes) ? variation.attributes : {})
      .slice(0, 10)
      .map(([name, value]): [string, string] => [name, text(value)])
      .filter(([, value]) => value !== "");
    return {
      price: parseMachinePrice(variation.display_price, null),
      listPrice: parseMachinePrice(variation.display_regular_price, null) ?? undefined,
      currency: null,
      availability: availabilityOf(variation.is_in_stock),
      used: false,
      url: withParameters(page, choices),
      ids: [text(variation.variation_id), text(variation.sku)].filter(Boolean),
      label: choices.map(([, value]) => value).join(" / "),
    };
  });
}
