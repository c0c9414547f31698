// Replies of Keepa's API: products with their history, and trackings. Its prices are in minor units already.
import { readLink } from "@lowtide/extractors/links";
import { MAX_MINOR, MINUTE, type Series } from "@lowtide/shared";
import * as z from "zod";
import type { PrivatePoint } from "../../storage/records/reports.ts";
import type { DraftHistory, DraftWatch } from "../reading.ts";
import type { Collector } from "./collector.ts";
import { draftHistory } from "./history.ts";
import { amazonLink } from "./marketplaces.ts";

const MINUTES_BEFORE_KEEPA = 21_564_000;
const BACK_IN_STOCK = 1;

/** Keepa's price types by the series that they belong to. History is taken from the first that has any. */
const TYPES: [Series, number[]][] = [
  ["new", [18, 0, 1, 10, 7]],
  ["used", [2, 32, 9, 19, 20, 21, 22]],
  ["member", [33]],
];

const numbers = z.array(z.int()).nullish();
const productSchema = z.object({
  asin: z.string(),
  domainId: z.int(),
  lastUpdate: z.int().nullish(),
  csv: z.array(numbers).nullish(),
});
const condition = z.object({ domain: z.int(), csvType: z.int() });
const trackingSchema = z.object({
  asin: z.string(),
  mainDomainId: z.int(),
  isActive: z.boolean().nullish(),
  thresholdValues: z
    .array(condition.extend({ isDrop: z.boolean(), thresholdValueCSV: numbers, thresholdValue: z.int().nullish() }))
    .nullish(),
  notifyIf: z.array(condition.extend({ notifyIfType: z.int() })).nullish(),
});

export function readKeepaProducts(collector: Collector, products: unknown[]): void {
  collector.reading.format = "Keepa products";
  collector.each("Product", products, productSchema, ({ asin, domainId, lastUpdate, csv }, place) => {
    const link = linkOf(collector, { place, asin, domain: domainId });
    const read = link && readLink(link, collector.rules);
    if (!link || !read) return;
    const currency = read.kind === "listing" && read.listing.currency;
    const history = TYPES.flatMap(([series, types]): DraftHistory[] => {
      const drafts = (currency ? types : []).map((type) => {
        const line = { series, source: "Keepa", currency: String(currency) };
        return draftHistory(line, pointsOf(csv?.[type] ?? [], type), lastUpdate ? timeOf(lastUpdate) : undefined);
      });
      return drafts.find((draft) => draft.length > 0) ?? [];
    });
    collector.add({ place, link, watch: {}, history });
  });
}

export function readKeepaTrackings(collector: Collector, trackings: unknown[]): void {
  collector.reading.format = "Keepa trackings";
  collector.each("Tracking", trackings, trackingSchema, (tracking, place) => {
    const { asin, mainDomainId, isActive, thresholdValues, notifyIf } = tracking;
    const add = ({ domain, csvType }: z.infer<typeof condition>, watch: DraftWatch | string): void => {
      const series = TYPES.find(([, types]) => types.includes(csvType))?.[0];
      const link = linkOf(collector, { place, asin, domain });
      if (!link) return;
      if (typeof watch === "string") collector.reject(place, link, watch);
      else if (!series) collector.reject(place, link, `Lowtide does not record Keepa's price type ${csvType}.`);
      else collector.add({ place, link, watch: { ...watch, series, paused: isActive === false } });
    };
    for (const threshold of thresholdValues ?? []) {
      const targetMinor = threshold.thresholdValueCSV?.at(-1) ?? threshold.thresholdValue ?? 0;
      if (!threshold.isDrop) add(threshold, "It waits for a price to rise. Lowtide tells only of drops.");
      else if (targetMinor < 1 || targetMinor > MAX_MINOR) add(threshold, `${targetMinor} is not a possible target.`);
      else add(threshold, { kind: "under", targetMinor });
    }
    for (const rule of notifyIf ?? []) {
      const soldOut = "It waits for a product to sell out. Lowtide tells only when one is back.";
      add(rule, rule.notifyIfType === BACK_IN_STOCK ? { kind: "restock" } : soldOut);
    }
    if (!thresholdValues?.length && !notifyIf?.length) add({ domain: mainDomainId, csvType: 0 }, {});
  });
}

function linkOf(
  collector: Collector,
  { place, asin, domain }: { place: string; asin: string; domain: number },
): string | undefined {
  const link = amazonLink(asin, String(domain), collector.rules);
  if (!link) collector.reject(place, asin, `Keepa's domain ${domain} is no Amazon marketplace that Lowtide knows.`);
  return link;
}

/** Some types have a shipping cost after each price. Lowtide's prices leave shipping out. */
function pointsOf(values: number[], type: number): PrivatePoint[] {
  const width = type === 7 || type === 32 || (type >= 18 && type <= 29) ? 3 : 2;
  return Array.from({ length: Math.floor(values.length / width) }, (_, index) => {
    const [minutes = 0, price = 0] = values.slice(index * width, index * width + 2);
    return [timeOf(minutes), price > 0 ? price : "no_offer"];
  });
}

function timeOf(minutes: number): number {
  return (minutes + MINUTES_BEFORE_KEEPA) * MINUTE;
}
