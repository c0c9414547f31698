import { ruleForSite } from "@lowtide/extractors/links";
import { siteOf } from "@lowtide/shared";
import * as z from "zod";
import type { EbaySettings } from "../../runtime/settings/retailer-settings.ts";
import type { Answer } from "../guarded-client.ts";
import { type JsonOffer, noOffer, parseJson } from "../json-reading.ts";
import { type Failed, failed } from "../results.ts";
import { createTokenKeeper, FORM } from "./access-token.ts";
import { type ApiParts, type ApiResult, callFailure, keyOf, type RetailerApi } from "./retailer-api.ts";

const COUNTRIES: Record<string, string> = { com: "US", uk: "GB" };
/** Lower condition ids are kinds of new; from here on come refurbished, used and for parts. */
const FIRST_USED_CONDITION = 2000;

const amount = z.coerce.string().regex(/^\d+(?:\.\d+)?$/);
const itemSchema = z.object({
  itemId: z.string(),
  title: z.string().optional(),
  image: z.object({ imageUrl: z.string() }).optional(),
  gtin: z.string().optional(),
  price: z
    .object({
      value: amount,
      currency: z.string(),
      convertedFromValue: amount.optional(),
      convertedFromCurrency: z.string().optional(),
    })
    .optional(),
  buyingOptions: z.array(z.string()).optional(),
  itemEndDate: z.string().optional(),
  conditionId: z.coerce.number().optional(),
  estimatedAvailabilities: z.array(z.object({ estimatedAvailabilityStatus: z.string().optional() })).default([]),
});
const faultSchema = z.object({ errors: z.array(z.object({ errorId: z.number() })) });

/** eBay's Browse API. Its call for 20 items is open to chosen partners only, so each call reads one. */
export function createEbayApi(parts: ApiParts, { id, secret, callsPerDay }: EbaySettings): RetailerApi {
  const withToken = createTokenKeeper(parts, {
    url: "https://api.ebay.com/identity/v1/oauth2/token",
    headers: { ...FORM, authorization: `Basic ${Buffer.from(`${id}:${secret}`).toString("base64")}` },
    body: String(
      new URLSearchParams({ grant_type: "client_credentials", scope: "https://api.ebay.com/oauth/api_scope" }),
    ),
  });
  return {
    limits: { bucket: "ebay-api", callsPerSecond: 2, callsPerDay, batchSize: 1 },
    serves: (site) => ruleForSite(site)?.name === "ebay",
    async read([listing], send) {
      if (!listing) return [];
      const [item = "", variation] = keyOf(listing).split("~");
      const query = new URLSearchParams({ legacy_item_id: item, ...(variation && { legacy_variation_id: variation }) });
      const ending = siteOf(listing.id).split(".").at(-1) ?? "";
      const answer = await withToken((token) =>
        send({
          url: `https://api.ebay.com/buy/browse/v1/item/get_item_by_legacy_id?${query}`,
          headers: {
            authorization: `Bearer ${token}`,
            "x-ebay-c-marketplace-id": `EBAY_${COUNTRIES[ending] ?? ending.toUpperCase()}`,
          },
        }),
      );
      if (answer.outcome === "failed") return answer;
      const found = answer.status === 200 ? parseJson(answer, itemSchema) : undefined;
      if (!found) return readFault(answer, parts.now());
      if (found.itemId !== `v1|${item}|${variation ?? 0}`)
        return [failed("mismatch", "eBay answered with another item.")];
      const series = (found.conditionId ?? 0) >= FIRST_USED_CONDITION ? "used" : "new";
      const { title, image, gtin } = found;
      return [{ title, imageUrl: image?.imageUrl, gtin, offers: { [series]: toOffer(found, parts.now()) } }];
    },
  };
}

function toOffer(item: z.infer<typeof itemSchema>, now: number): JsonOffer {
  if (Date.parse(item.itemEndDate ?? "") <= now) return noOffer("The listing has ended.");
  if (!item.price || item.buyingOptions?.includes("FIXED_PRICE") === false) {
    return noOffer("The listing has no Buy It Now price.");
  }
  // A converted price moves with the exchange rate, and is not what the buyer is charged.
  const { value, currency, convertedFromValue, convertedFromCurrency } = item.price;
  const charged =
    convertedFromValue && convertedFromCurrency
      ? { price: convertedFromValue, currency: convertedFromCurrency }
      : { price: value, currency };
  const states = item.estimatedAvailabilities.flatMap((entry) => entry.estimatedAvailabilityStatus ?? []);
  if (states.length === 0) return { ...charged, availability: "unknown" };
  return { ...charged, availability: states.every((state) => state === "OUT_OF_STOCK") ? "out_of_stock" : "in_stock" };
}

function readFault(answer: Answer, now: number): ApiResult[] | Failed {
  switch (parseJson(answer, faultSchema)?.errors[0]?.errorId) {
    case 11001:
    case 11003:
      return [failed("gone", "eBay no longer has this listing.")];
    case 11004:
      return [failed("unreadable", "eBay says that this listing is not available at the moment.")];
    case 11006:
      return [failed("unreadable", "This listing has variations. Choose one on eBay, and paste its link.")];
    case 11011:
      return [undefined];
    default:
      // Other errors of these statuses are about the item, and must not slow the rest.
      return answer.status === 400 || answer.status === 404 ? [undefined] : callFailure(answer, now);
  }
}
