import { type Availability, SERIES, type Series } from "@lowtide/shared";
import * as z from "zod";
import { type JsonOffer, type JsonProduct, noOffer } from "../json-reading.ts";

const text = z.string().nullish();
const codes = z.object({ displayValues: z.array(z.string()).nullish() }).nullish();

const offerSchema = z.object({
  price: z.object({ money: z.object({ amount: z.number().min(0).nullish(), currency: text }).nullish() }).nullish(),
  availability: z.object({ type: text }).nullish(),
  condition: z.object({ value: text }).nullish(),
  dealDetails: z
    .object({ accessType: text, startTime: text, earlyAccessDurationInMilliseconds: z.number().nullish() })
    .nullish(),
  type: text,
  isBuyBoxWinner: z.boolean().nullish(),
});

export const itemSchema = z.object({
  asin: z.string(),
  itemInfo: z
    .object({
      title: z.object({ displayValue: text }).nullish(),
      externalIds: z.object({ eans: codes, upcs: codes }).nullish(),
    })
    .nullish(),
  images: z.object({ primary: z.object({ medium: z.object({ url: text }).nullish() }).nullish() }).nullish(),
  offersV2: z.object({ listings: z.array(offerSchema).nullish() }).nullish(),
});

type AmazonOffer = z.infer<typeof offerSchema>;

const AVAILABILITY: Record<string, Availability> = {
  IN_STOCK: "in_stock",
  IN_STOCK_SCARCE: "in_stock",
  LEADTIME: "in_stock",
  PREORDER: "in_stock",
  AVAILABLE_DATE: "out_of_stock",
  OUT_OF_STOCK: "out_of_stock",
  UNAVAILABLE: "out_of_stock",
};

/** Undefined when there are offers, and none says what kind it is. */
export function readAmazonItem(item: z.infer<typeof itemSchema>, now: number): JsonProduct | undefined {
  const given = (item.offersV2?.listings ?? []).filter(({ type }) => type !== "SUBSCRIBE_AND_SAVE").sort(bestFirst);
  const offers: JsonProduct["offers"] = {};
  for (const series of SERIES) {
    const best = given.find((offer) => seriesOf(offer, now) === series);
    if (best) offers[series] = toOffer(best);
  }
  if (given.length > 0 && Object.keys(offers).length === 0) return undefined;
  offers.new ??= noOffer(offers.member ? "Amazon gives only a members' price." : "Amazon features no new offer.");
  const { title, externalIds } = item.itemInfo ?? {};
  return {
    title: title?.displayValue,
    imageUrl: item.images?.primary?.medium?.url,
    gtin: (externalIds?.eans ?? externalIds?.upcs)?.displayValues?.[0],
    offers,
  };
}

function seriesOf({ condition, dealDetails: deal }: AmazonOffer, now: number): Series | undefined {
  if (condition?.value === "Used" || condition?.value === "Refurbished") return "used";
  if (condition?.value !== "New") return undefined;
  if (!deal?.accessType || deal.accessType === "ALL") return "new";
  const opensAt = Date.parse(deal.startTime ?? "") + (deal.earlyAccessDurationInMilliseconds ?? Number.NaN);
  return deal.accessType === "PRIME_EARLY_ACCESS" && now >= opensAt ? "new" : "member";
}

/** The featured offer, as on the page; then one that can be bought; then the cheapest. */
function bestFirst(one: AmazonOffer, other: AmazonOffer): number {
  const rank = (offer: AmazonOffer): number =>
    (offer.isBuyBoxWinner ? 0 : 2) + (toOffer(offer).availability === "out_of_stock" ? 1 : 0);
  const amount = (offer: AmazonOffer): number => offer.price?.money?.amount ?? Number.MAX_VALUE;
  return rank(one) - rank(other) || amount(one) - amount(other);
}

function toOffer(offer: AmazonOffer): JsonOffer {
  const availability = AVAILABILITY[offer.availability?.type ?? ""] ?? "unknown";
  const { amount, currency } = offer.price?.money ?? {};
  if (typeof amount === "number" && currency) return { price: String(amount), currency, availability };
  if (availability === "out_of_stock") return { price: null, currency: null, availability };
  return noOffer("Amazon does not show the price of this offer.");
}
