// Saved replies of PriceBuddy's GET /api/products?include=urls,tags.
import { DAY } from "@lowtide/shared";
import * as z from "zod";
import type { PrivatePoint } from "../../storage/records/reports.ts";
import type { DraftHistory, DraftWatch } from "../reading.ts";
import { currencyOfMark, percentDrop, underTarget } from "./amounts.ts";
import type { Collector } from "./collector.ts";
import { draftHistory, priceValue } from "./history.ts";

/** PHP writes a decimal column as text, a flag as 0 or 1, and an empty map as a list. */
const amount = z.union([z.number(), z.string().regex(z.regexes.number).transform(Number)]).nullish();
const flag = z.union([z.boolean(), z.number()]).nullish().transform(Boolean);
const cacheSchema = z.object({
  url_id: z.number().nullish(),
  url: z.string().nullish(),
  currency: z.string().nullish(),
  history: z.union([z.record(z.string(), amount), z.tuple([]).transform(() => undefined)]).nullish(),
});
const productSchema = z.object({
  title: z.string().nullish(),
  status: z.string().nullish(),
  notify_price: amount,
  notify_percent: amount,
  notify_in_stock: flag,
  paused: flag,
  favourite: flag,
  tags: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).nullish(),
  urls: z.array(z.object({ id: z.number(), url: z.string() })).nullish(),
  price_cache: z.array(cacheSchema).nullish(),
});

export function readPriceBuddy(collector: Collector, products: unknown[]): void {
  collector.reading.format = "PriceBuddy products";
  const groups: { name: string; links: string[] }[] = [];
  collector.each("Product", products, productSchema, (product, place) => {
    const caches = product.price_cache ?? [];
    // A cached link may carry PriceBuddy's affiliate code.
    const shops = product.urls?.length
      ? product.urls.map(({ id, url }) => ({ url, cache: caches.find(({ url_id }) => url_id === id) }))
      : caches.flatMap((cache) => (cache.url ? { url: cache.url, cache } : []));
    if (shops.length === 0) return collector.reject(place, product.title ?? "", "It has no link.");
    const isMixed = new Set(caches.flatMap(({ currency }) => currencyOfMark(currency ?? "") ?? [])).size > 1;
    if (isMixed && product.notify_price) {
      const reason = "Its shops have different currencies, and its target names none. They are watched without it.";
      collector.reject(place, `${product.title}: ${product.notify_price}`, reason);
      product.notify_price = null;
    }
    const paused = product.paused || product.status === "a";
    const details = { paused, favourite: product.favourite || undefined, tags: product.tags ?? undefined };
    for (const { url: link, cache } of shops) {
      const currency = currencyOfMark(cache?.currency ?? "");
      for (const [index, terms] of termsOf(product, currency).entries()) {
        const history = index === 0 && currency ? historyOf(cache?.history ?? {}, currency) : undefined;
        collector.add({ place, link, watch: { ...terms, ...details }, history });
      }
    }
    if (shops.length > 1) groups.push({ name: product.title || place, links: shops.map(({ url }) => url) });
  });
  collector.reading.groups = groups;
}

function termsOf(product: z.infer<typeof productSchema>, currency: string | undefined): DraftWatch[] {
  const terms: DraftWatch[] = [];
  if (product.notify_price) terms.push(underTarget(product.notify_price, currency));
  if (product.notify_percent) terms.push(percentDrop(product.notify_percent));
  if (product.notify_in_stock) terms.push({ kind: "restock" });
  return terms.length > 0 ? terms : [{}];
}

function historyOf(days: Record<string, number | null | undefined>, currency: string): DraftHistory[] {
  const read = Object.entries(days)
    .map(([day, price]) => ({ at: Date.parse(day), price: price ?? 0 }))
    .sort((one, other) => one.at - other.at);
  // PriceBuddy pads a lone reading with a day that it never saw.
  const isPadded = read.length === 2 && read[0]?.price === read[1]?.price;
  const points = read.slice(isPadded ? 1 : 0).map(({ at, price }): PrivatePoint => [at, priceValue(price, currency)]);
  return draftHistory({ series: "new", source: "PriceBuddy", currency }, points, (read.at(-1)?.at ?? 0) + DAY);
}
