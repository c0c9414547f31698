import { validGtin } from "../data/data-offer.ts";
import { isObject } from "../html/embedded-json.ts";
import type { Page } from "../html/page.ts";
import { oneLine } from "../html/shown-text.ts";
import type { Shop } from "../links/find-marketplace.ts";
import { listingFromKey } from "../links/site-listing.ts";
import type { ProductDetails, Variant } from "../reading.ts";
import { findAmounts, firstPrice, parseMachinePrice, roundPrice } from "../text/amounts.ts";
import { unitAfter } from "../text/price-labels.ts";
import { toTexts } from "./rule-page.ts";
import { priceFrom, type RulePrice, type RuleScope } from "./rule-prices.ts";

const MOST_VARIANTS = 200;

export interface ReadSoFar {
  page: Page;
  shop: Shop;
  main: RulePrice | undefined;
  currency: string | null;
  memberPrice: boolean;
}

/** Everything but the offers. What the rule does not name comes from the structured data. */
export function readDetails(scope: RuleScope, { page, shop, main, currency, memberPrice }: ReadSoFar): ProductDetails {
  const { view, structured, hints } = scope;
  const rule = shop.rule.page;
  const stated = structured?.offers[0];
  const listPrice = priceFrom(rule.listPrice ?? [], scope)?.amount ?? stated?.listPrice;
  const perUnit = view.first(rule.unitPrice) ?? "";
  const unit = unitAfter(perUnit.slice(findAmounts(perUnit).findLast(({ mark }) => mark)?.end ?? 0));
  const unitAmount = unit && firstPrice(perUnit, hints)?.amount;
  const variants = readVariants(scope, shop, currency);
  return {
    title: oneLine(view.first(rule.title) ?? structured?.title ?? page.title).slice(0, 500) || null,
    imageUrl: page.resolve(view.first(rule.image) ?? structured?.image)?.href ?? null,
    gtin: validGtin(view.first(rule.gtin)) ?? stated?.gtin ?? null,
    ...(listPrice && Number(listPrice) > Number(main?.amount) && { listPrice: roundPrice(listPrice, currency) }),
    ...(unit && unitAmount && { unitPrice: { price: roundPrice(unitAmount, currency), unit } }),
    ...(variants.length > 1 && { variants }),
    context: {
      signedIn: view.shows(rule.signedIn),
      memberPrice,
      coupon: view.shows(rule.coupon),
      deliveryCountry: /^[A-Z]{2}$/.exec(view.first(rule.deliveryCountry) ?? "")?.[0] ?? null,
    },
  };
}

function readVariants({ view }: RuleScope, shop: Shop, currency: string | null): Variant[] {
  const rule = shop.rule.page.variants;
  const [all] = rule ? view.values(rule.from) : [];
  if (!rule || !(isObject(all) || Array.isArray(all))) return [];
  return Object.entries(all)
    .slice(0, MOST_VARIANTS)
    .flatMap(([name, entry]) => {
      const [key = ""] = rule.key ? toTexts(view.follow([entry], rule.key)) : [name];
      const listing = listingFromKey(key, shop);
      const price = rule.price ? parseMachinePrice(view.follow([entry], rule.price)[0], currency) : null;
      const label = oneLine(toTexts(view.follow([entry], rule.label)).join(" / ")).slice(0, 200) || key;
      return listing ? { label, url: listing.url, price: price && roundPrice(price, currency) } : [];
    });
}
