type Layout =
  /** Structured data and a visible price. */
  | "default"
  | "visible-only"
  | "structured-only"
  /** Other elements and class names, with the same price in both methods. */
  | "changed"
  /** A 1.00 add-on comes first, in the same markup as the price. The structured data stays right. */
  | "add-on"
  /** The page holds no price until its script has fetched one. */
  | "script"
  | "shopify"
  | "woocommerce";

export type Failure =
  /** Any status: 404, 503, or 429 with `retryAfter`. */
  | { status: number; retryAfter?: string }
  | { redirect: string }
  /** A CAPTCHA page, with status 200. */
  | "block-page"
  /** A "not found" page, with status 200. */
  | "soft-404"
  | "hang"
  | "huge"
  | "endless"
  /** A small gzip body that unpacks to far over the limit. */
  | "bomb";

export interface ProductVariant {
  id: number;
  title: string;
  price: string;
  inStock: boolean;
}

export interface Product {
  slug: string;
  id: number;
  title: string;
  gtin?: string;
  /** A decimal string. */
  price: string;
  /** What the structured data says, when it is to disagree with the visible price. */
  structuredPrice?: string;
  currency: string;
  inStock: boolean;
  layout: Layout;
  /** For the Shopify layout, chosen by `?variant=`. */
  variants?: ProductVariant[];
  failure?: Failure | null;
  /** Sends an ETag, and answers conditional requests. */
  etag?: boolean;
}

export function productPath({ slug }: Product): string {
  return `/products/${slug}`;
}

export function variantsOf(product: Product): ProductVariant[] {
  const { id, price, inStock } = product;
  return product.variants ?? [{ id: id * 1000, title: "Default Title", price, inStock }];
}

export function shownPrice({ price, currency }: Pick<Product, "price" | "currency">): string {
  return new Intl.NumberFormat("en-US", { style: "currency", currency }).format(Number(price));
}
