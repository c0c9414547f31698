import { decodeHTML } from "entities";
import * as z from "zod";
import { noOffer, parseJson } from "../json-reading.ts";
import { type Platform, scaledDecimal, textAround } from "./platform.ts";

const productSchema = z.object({
  name: z.string(),
  type: z.literal("simple"),
  prices: z.object({
    price: z.string().regex(/^\d{1,15}$/),
    price_range: z.null().optional(),
    currency_code: z.string().regex(/^[A-Z]{3}$/),
    currency_minor_unit: z.int().min(0).max(6),
  }),
  images: z.array(z.object({ src: z.string() })).catch([]),
  is_in_stock: z.boolean(),
  is_purchasable: z.boolean(),
});

export const wooCommerce: Platform = {
  name: "woocommerce",

  find({ body, url }) {
    const classes = textAround(body, " postid-", 2000);
    const id = / postid-(\d{1,15})\b/.exec(classes)?.[1];
    if (!id || !/\bsingle-product\b/.test(classes) || !body.includes("woocommerce")) return undefined;
    const tag = /<link[^<>]*api\.w\.org[^<>]*>/.exec(textAround(body, "https://api.w.org/"))?.[0];
    const root = URL.parse(/href=["']([^"']+)/.exec(tag ?? "")?.[1] ?? "/wp-json/", url);
    if (root?.host !== new URL(url).host) return undefined;
    return { jsonUrl: `${root.href.replace(/\/$/, "")}/wc/store/v1/products/${id}` };
  },

  // A product with variations, a bundle or a subscription has no one price here.
  read(answer) {
    const product = parseJson(answer, productSchema);
    if (!product) return undefined;
    const { price, currency_code: currency, currency_minor_unit: decimals } = product.prices;
    const availability = product.is_in_stock ? "in_stock" : "out_of_stock";
    const offer =
      product.is_purchasable || !product.is_in_stock
        ? ({ price: Number(price) ? scaledDecimal(price, decimals) : null, currency, availability } as const)
        : noOffer("The shop shows this product, and does not sell it online.");
    return { title: decodeHTML(product.name), imageUrl: product.images[0]?.src, offers: { new: offer } };
  },
};
