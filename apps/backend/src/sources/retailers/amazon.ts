import { siteOf } from "@lowtide/shared";
import * as z from "zod";
import type { AmazonSettings } from "../../runtime/settings/retailer-settings.ts";
import type { GuardedRequest } from "../guarded-client.ts";
import { parseJson } from "../json-reading.ts";
import { failed } from "../results.ts";
import { createTokenKeeper, FORM } from "./access-token.ts";
import { itemSchema, readAmazonItem } from "./amazon-item.ts";
import { type ApiParts, callFailure, keyOf, type RetailerApi } from "./retailer-api.ts";

const TOKEN_URLS: Record<AmazonSettings["version"], string> = {
  "3.1": "https://api.amazon.com/auth/o2/token",
  "3.2": "https://api.amazon.co.uk/auth/o2/token",
  "3.3": "https://api.amazon.co.jp/auth/o2/token",
  "2.1": "https://creatorsapi.auth.us-east-1.amazoncognito.com/oauth2/token",
  "2.2": "https://creatorsapi.auth.eu-south-2.amazoncognito.com/oauth2/token",
  "2.3": "https://creatorsapi.auth.us-west-2.amazoncognito.com/oauth2/token",
};
const JSON_BODY = { "content-type": "application/json" };
const RESOURCES = [
  "itemInfo.title",
  "itemInfo.externalIds",
  "images.primary.medium",
  ...["price", "availability", "condition", "dealDetails", "isBuyBoxWinner", "type"].map(
    (part) => `offersV2.listings.${part}`,
  ),
];

const replySchema = z.object({
  // One odd item must not cost the other nine.
  itemsResult: z.object({ items: z.array(itemSchema.nullable().catch(null)).nullish() }).nullish(),
  errors: z.array(z.object({ code: z.string(), message: z.string() })).nullish(),
});
const faultSchema = z.object({ type: z.string().optional(), reason: z.string().optional() });

/** Amazon's Creators API. */
export function createAmazonApi(parts: ApiParts, settings: AmazonSettings): RetailerApi {
  const { version, partnerTags, callsPerSecond, callsPerDay } = settings;
  const older = version.startsWith("2");
  const withToken = createTokenKeeper(parts, grantRequest(settings, older));
  return {
    limits: { bucket: "amazon-api", callsPerSecond, callsPerDay, batchSize: 10 },
    serves: (site) => partnerTags.has(site),
    async read(listings, send) {
      const site = siteOf(listings[0]?.id ?? "");
      const itemIds = listings.map(keyOf);
      const answer = await withToken((token) =>
        send({
          url: "https://creatorsapi.amazon/catalog/v1/getItems",
          method: "POST",
          headers: {
            ...JSON_BODY,
            authorization: older ? `Bearer ${token}, Version ${version}` : `Bearer ${token}`,
            "x-marketplace": `www.${site}`,
          },
          body: JSON.stringify({ partnerTag: partnerTags.get(site), itemIds, condition: "Any", resources: RESOURCES }),
        }),
      );
      if (answer.outcome === "failed") return answer;
      // A 404 says that none of the items was found.
      const reply = answer.status === 200 || answer.status === 404 ? parseJson(answer, replySchema) : undefined;
      if (!reply) {
        const fault = parseJson(answer, faultSchema);
        return callFailure(answer, parts.now(), fault?.reason ?? fault?.type);
      }
      return itemIds.map((asin) => {
        const item = reply.itemsResult?.items?.find((found) => found?.asin === asin);
        if (item) return readAmazonItem(item, parts.now());
        const unknown = reply.errors?.some(
          (error) => error.code === "InvalidParameterValue" && error.message.includes(asin),
        );
        return unknown ? failed("gone", "Amazon does not know this product.") : undefined;
      });
    },
  };
}

function grantRequest({ id, secret, version }: AmazonSettings, older: boolean): GuardedRequest {
  const url = TOKEN_URLS[version];
  const fields = { grant_type: "client_credentials", client_id: id, client_secret: secret };
  if (older)
    return { url, headers: FORM, body: String(new URLSearchParams({ ...fields, scope: "creatorsapi/default" })) };
  return { url, headers: JSON_BODY, body: JSON.stringify({ ...fields, scope: "creatorsapi::default" }) };
}
