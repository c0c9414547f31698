import { currencyDecimals, decimalToMinor } from "@lowtide/shared";
import { type Product, productPath, variantsOf } from "./product.ts";

/** Shopify's `/products/<handle>.js`: hundredths in every currency, which it does not name. */
export function shopifyProduct(product: Product): object {
  const variants = variantsOf(product).map(({ id, title, price, inStock }) => ({
    id,
    title,
    price: Math.round(Number(price) * 100),
    available: inStock,
    barcode: null,
  }));
  return {
    id: product.id,
    title: product.title,
    handle: product.slug,
    price: Math.min(...variants.map(({ price }) => price)),
    available: variants.some(({ available }) => available),
    variants,
  };
}

/** WooCommerce's `/wp-json/wc/store/v1/products/<id>`. */
export function wooCommerceProduct(product: Product, origin: string): object {
  const price = String(decimalToMinor(product.price, product.currency));
  return {
    id: product.id,
    name: product.title,
    type: "simple",
    permalink: origin + productPath(product),
    on_sale: false,
    prices: {
      price,
      regular_price: price,
      sale_price: price,
      price_range: null,
      currency_code: product.currency,
      currency_minor_unit: currencyDecimals(product.currency),
    },
    is_purchasable: true,
    is_in_stock: product.inStock,
  };
}
