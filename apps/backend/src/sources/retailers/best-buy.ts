import * as z from "zod";
import { type JsonProduct, parseJson } from "../json-reading.ts";
import { failed } from "../results.ts";
import { type ApiParts, callFailure, keyOf, type RetailerApi } from "./retailer-api.ts";

const PAGE_SIZE = 100;

const productSchema = z.object({
  sku: z.coerce.number(),
  name: z.string().nullish(),
  image: z.string().nullish(),
  upc: z.string().nullish(),
  salePrice: z.number().min(0),
  onlineAvailability: z.boolean(),
  condition: z.string().nullish(),
});
const replySchema = z.object({ products: z.array(productSchema.nullable().catch(null)) });

/** Best Buy's Products API. */
export function createBestBuyApi({ now }: ApiParts, apiKey: string): RetailerApi {
  const show = Object.keys(productSchema.shape).join(",");
  const query = new URLSearchParams({ apiKey, format: "json", pageSize: String(PAGE_SIZE), show });
  return {
    limits: { bucket: "best-buy-api", callsPerSecond: 5, callsPerDay: 50_000, batchSize: PAGE_SIZE },
    serves: (site) => site === "bestbuy.com",
    async read(listings, send) {
      // Newer links carry a code that the API does not know.
      const skus = listings.map(keyOf).filter((key) => /^\d+$/.test(key));
      if (skus.length === 0) return [];
      const answer = await send({ url: `https://api.bestbuy.com/v1/products(sku in(${skus})&active=*)?${query}` });
      if (answer.outcome === "failed") return answer;
      // A spent quota and a bad key both give 403.
      if (answer.status === 403 && /quota|limit|qps/i.test(answer.body.toString("utf8", 0, 2000))) {
        return failed("throttled", "Best Buy's API asked for fewer calls (status 403).");
      }
      const reply = answer.status === 200 ? parseJson(answer, replySchema) : undefined;
      if (!reply) return callFailure(answer, now());
      return listings.map((listing) => {
        const product = reply.products.find((found) => found?.sku === Number(keyOf(listing)));
        return product ? toProduct(product) : undefined;
      });
    },
  };
}

function toProduct(product: z.infer<typeof productSchema>): JsonProduct {
  const series = /^new$/i.test(product.condition ?? "new") ? "new" : "used";
  const availability = product.onlineAvailability ? "in_stock" : "out_of_stock";
  return {
    title: product.name,
    imageUrl: product.image,
    gtin: product.upc,
    offers: { [series]: { price: String(product.salePrice), currency: "USD", availability } },
  };
}
