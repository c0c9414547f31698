import type { Page } from "../html/page.ts";
import { parseMachinePrice } from "../text/amounts.ts";
import { declaredCurrency } from "../text/currencies.ts";
import { says, USED } from "../text/phrases.ts";
import { availabilityOf, type DataOffer, type DataProduct, validGtin } from "./data-offer.ts";

export const OPEN_GRAPH = "open-graph";

export function openGraphProduct(page: Page, hints: readonly string[]): DataProduct {
  const tag = (...names: string[]): string | undefined =>
    page.meta(...names.flatMap((name) => [`product:${name}`, `og:${name}`, `og:product:${name}`]));
  const currency = declaredCurrency(tag("price:currency", "sale_price:currency"), hints);
  const amount = (name: string): string | undefined => parseMachinePrice(tag(name), currency) ?? undefined;
  const sale = amount("sale_price:amount");
  const offer: DataOffer = {
    price: (sale === "0" ? undefined : sale) ?? amount("price:amount") ?? null,
    listPrice: amount("original_price:amount") ?? amount("price:standard_amount"),
    currency,
    availability: availabilityOf(tag("availability")),
    used: says(USED, tag("condition")?.slice(0, 60) ?? ""),
    url: null,
    ids: [],
    label: "",
    gtin: validGtin(tag("ean", "upc", "gtin")),
  };
  return {
    method: OPEN_GRAPH,
    title: page.meta("og:title"),
    image: page.meta("og:image", "twitter:image"),
    offers: [offer],
  };
}
