import { hash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { picture } from "./look.ts";
import { homePage, NOT_FOUND_PAGE, productPage } from "./pages.ts";
import { shopifyProduct, wooCommerceProduct } from "./platform-json.ts";
import { type Product, shownPrice } from "./product.ts";
import type { Reply } from "./replies.ts";

const NOT_FOUND: Reply = { status: 404, body: NOT_FOUND_PAGE };

/** What the shop itself answers at an address. */
export function shopReply(products: Map<string, Product>, url: URL, headers: IncomingHttpHeaders): Reply {
  const path = url.pathname;
  if (path === "/") return { body: homePage([...products.values()]) };
  const postId = /^\/wp-json\/wc\/store\/v1\/products\/(\d+)$/.exec(path)?.[1];
  if (postId) {
    const product = [...products.values()].find(({ id, layout }) => layout === "woocommerce" && id === Number(postId));
    return product ? { json: wooCommerceProduct(product, url.origin), failure: product.failure } : NOT_FOUND;
  }

  const [, section, slug = "", extension] = /^\/(\w+)\/([^/.]+)(\.\w+)?$/.exec(path) ?? [];
  const product = products.get(slug);
  if (!product) return NOT_FOUND;
  if (section === "pictures") return { headers: { "content-type": "image/svg+xml" }, body: picture(product.id) };
  if (section === "prices") return { body: shownPrice(product) };
  if (section !== "products") return NOT_FOUND;
  if (product.failure) return { failure: product.failure };
  if (extension) return product.layout === "shopify" ? { json: shopifyProduct(product) } : NOT_FOUND;

  const body = productPage(product, url);
  if (!product.etag) return { body };
  const etag = `"${hash("sha1", body)}"`;
  return headers["if-none-match"] === etag ? { status: 304, headers: { etag } } : { body, headers: { etag } };
}
