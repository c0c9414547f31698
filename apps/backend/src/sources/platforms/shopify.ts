import { currencyDecimals } from "@lowtide/shared";
import * as z from "zod";
import { parseJson } from "../json-reading.ts";
import { failed } from "../results.ts";
import { type Platform, scaledDecimal, textAround } from "./platform.ts";

const MOST_VARIANTS = 250;

const productSchema = z.object({
  title: z.string(),
  featured_image: z.string().nullish().catch(null),
  variants: z
    .array(
      z.object({
        id: z.number(),
        price: z.int().min(0),
        available: z.boolean(),
        barcode: z.string().nullish().catch(null),
        requires_selling_plan: z.boolean().optional(),
      }),
    )
    .min(1),
});

export const shopify: Platform = {
  name: "shopify",

  find({ body, url }) {
    const { origin, pathname } = new URL(url);
    const path = /^(\/[\w-]+)??(?:\/collections\/[^/]+)?(\/products\/[^/]+)\/?$/.exec(pathname);
    if (!path) return undefined;
    // The cart's JSON names the currency too, but Shopify's standard robots.txt forbids it.
    const currency = /"active"\s*:\s*"([A-Z]{3})"/.exec(textAround(body, "Shopify.currency ="))?.[1];
    // The scale of prices in currencies with three decimals is not documented.
    if (!currency || currencyDecimals(currency) === 3) return undefined;
    return { jsonUrl: `${origin}${path[1] ?? ""}${path[2]}.js`, currency };
  },

  read(answer, link, { currency = null }) {
    const product = parseJson(answer, productSchema);
    if (!product || link.searchParams.has("selling_plan") || link.searchParams.has("currency")) return undefined;
    const wanted = link.searchParams.get("variant");
    const variants = product.variants.filter(({ id }) => !wanted || String(id) === wanted);
    const complete = product.variants.length < MOST_VARIANTS;
    const [first] = variants;
    // The page would show another variant's price without a word.
    if (!first) return complete ? failed("gone", "The shop no longer has this variant.") : undefined;
    if (!wanted && !complete) return undefined;
    if (variants.some((variant) => variant.price !== first.price || variant.requires_selling_plan)) return undefined;
    // Hundredths in every currency, the yen too.
    const price = scaledDecimal(String(first.price), 2);
    const availability = variants.some(({ available }) => available) ? "in_stock" : "out_of_stock";
    return {
      title: product.title,
      imageUrl: product.featured_image && URL.parse(product.featured_image, link.href)?.href,
      gtin: variants.length === 1 ? first.barcode : null,
      offers: { new: { price, currency, availability } },
    };
  },
};
