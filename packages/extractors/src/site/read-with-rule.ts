import { type Availability, SERIES, type Series } from "@lowtide/shared";
import { jointAvailability } from "../data/choose-offer.ts";
import { STRUCTURED_DATA, structuredProducts } from "../data/structured-data.ts";
import { BLOCKED_READING, wallOrErrorPage } from "../generic/page-kind.ts";
import { PICK_IS_GONE } from "../generic/read-generic.ts";
import type { Page } from "../html/page.ts";
import { oneLine } from "../html/shown-text.ts";
import type { Shop } from "../links/find-marketplace.ts";
import { listingFromKey, productKey } from "../links/site-listing.ts";
import type { PricePick } from "../price-pick.ts";
import type { FailedReading, ListingLink, Offer, PageReading, PriceCandidate, ProductReading } from "../reading.ts";
import type { PageRule } from "../rules/page-schema.ts";
import { roundPrice, sameAmount } from "../text/amounts.ts";
import { declaredCurrency } from "../text/currencies.ts";
import { readDetails } from "./rule-details.ts";
import { RulePage } from "./rule-page.ts";
import { type RulePrice, type RuleScope, readMethods } from "./rule-prices.ts";

const PICK_PREFIX = "rule ";

export interface RuleRequest {
  shop: Shop;
  listing: ListingLink;
  pick?: PricePick;
  explain?: boolean;
}

export function isRulePick(pick: PricePick): boolean {
  return pick.place.startsWith(PICK_PREFIX);
}

export function readWithRule(page: Page, { shop, listing, pick, explain }: RuleRequest): PageReading {
  const rule = shop.rule.page;
  const key = productKey(listing.id, shop);
  const view = new RulePage(page, rule, key);
  const claimed = listingFromKey(view.first(rule.key) ?? "", shop);
  const listingId = claimed && productKey(claimed.id, shop) !== key ? claimed.id : listing.id;
  const known = { listingId, ruleVersion: `${shop.rule.name}@${shop.rule.version}` };
  if (view.shows(rule.blocked)) return { ...BLOCKED_READING, ...known };

  const scope = openScope(page, shop, view);
  const prices = readMethods(rule, scope);
  if (
    view.shows(rule.used) ||
    (prices.used.some(({ offer }) => offer) && !scope.structured?.offers.some(({ used }) => !used))
  ) {
    prices.used = [
      ...prices.new,
      ...prices.used.filter(({ method }) => !prices.new.some((price) => price.method === method)),
    ];
    prices.new = [];
  }
  const candidates = explain ? { candidates: explainPrices(prices, scope, pick) } : {};
  const fail = (reading: FailedReading): PageReading => ({ ...reading, ...known, ...candidates });
  if (pick) {
    const series = SERIES.find((name) => pick.place === PICK_PREFIX + name);
    const picked = series && prices[series].find(({ method }) => method === pick.method);
    if (!series || !picked) return fail({ status: "unreadable", reason: PICK_IS_GONE });
    prices[series] = [picked, ...prices[series].filter((price) => price !== picked && price.amount === picked.amount)];
  }

  const offers = toOffers(prices, rule, scope);
  if (!offers) {
    const heading = oneLine(view.first(rule.title) ?? "");
    const reason = `The ${shop.rule.title} rule found no price on the page, and no reason for there to be none.`;
    return fail(wallOrErrorPage(page, heading) ?? { status: "unreadable", reason });
  }
  const series = prices.new.length > 0 ? "new" : "used";
  const [main] = prices[series];
  const currency = offers[series]?.currency ?? null;
  const details = readDetails(scope, { page, shop, main, currency, memberPrice: offers.member !== undefined });
  const unsure = offers[series]?.otherEvidence.some(({ price }) => price !== offers[series]?.price) ?? false;
  return { status: "ok", ...known, ...details, offers, unsure, ...candidates };
}

function openScope(page: Page, { rule, marketplace }: Shop, view: RulePage): RuleScope {
  const own = marketplace.currency ? [marketplace.currency] : [];
  const wantsData = Object.values(rule.page.offers).some((methods) =>
    methods.some(({ method }) => method === STRUCTURED_DATA),
  );
  const names = [view.first(rule.page.title) ?? "", page.title].filter(Boolean);
  const [structured] = wantsData ? structuredProducts(page, { names, urls: [page.url], hints: own }) : [];
  const declared = declaredCurrency(view.first(rule.page.currency), own);
  const hints = [declared, ...own, structured?.offers[0]?.currency].filter((hint) => typeof hint === "string");
  return { view, link: page.url, hints, structured };
}

/** Null when the page has neither a price nor a reason for having none. */
function toOffers(
  prices: Record<Series, RulePrice[]>,
  rule: PageRule,
  scope: RuleScope,
): ProductReading["offers"] | null {
  const { view, structured } = scope;
  const soldOut = view.shows(rule.outOfStock);
  const cause = rule.noOffer?.find(
    ({ when, voids }) => (voids || (prices.new.length === 0 && !soldOut)) && view.shows(when),
  );
  for (const series of cause?.voids ?? []) prices[series] = [];
  const priced = prices.new.length > 0;
  const none = (availability: Availability, noOfferReason?: string): Offer => ({
    price: null,
    currency: null,
    availability,
    method: "stock-notice",
    otherEvidence: [],
    ...(noOfferReason && { noOfferReason }),
  });

  const stated = (prices.new.find(({ offer }) => offer) ?? prices.used.find(({ offer }) => offer))?.offer?.availability;
  const fallback = stated ?? jointAvailability(structured?.offers ?? []);
  const availability = soldOut ? "out_of_stock" : view.shows(rule.inStock) ? "in_stock" : fallback;
  const offers: ProductReading["offers"] = {};
  for (const series of SERIES) {
    const [first, ...others] = prices[series];
    // Beside a new offer, the page's stock notice is about that one.
    if (first) offers[series] = toOffer(first, others, scope, series === "used" && priced ? "in_stock" : availability);
  }
  if (offers.member && offers.new && Number(offers.member.price) >= Number(offers.new.price)) delete offers.member;
  if (priced) return offers;
  if (cause) return { ...offers, new: none(cause.soldOut ? "out_of_stock" : "unknown", cause.reason) };
  if (availability === "out_of_stock") return offers.used ? offers : { ...offers, new: none(availability) };
  const usedListing = offers.used && (view.shows(rule.used) || prices.used.some(({ offer }) => offer));
  return usedListing ? offers : null;
}

function toOffer(first: RulePrice, others: RulePrice[], scope: RuleScope, availability: Availability): Offer {
  const currency = currencyOf(first, others, scope);
  // A converted price is no witness for or against the one that the seller asks.
  const comparable = others.filter((other) => other.currency === null || other.currency === currency);
  const otherEvidence = comparable.map(({ method, amount }) => ({ method, price: roundPrice(amount, currency) }));
  return { price: roundPrice(first.amount, currency), currency, availability, method: first.method, otherEvidence };
}

function currencyOf(price: RulePrice, others: RulePrice[], { hints }: RuleScope): string | null {
  const agreeing = others.find(({ amount, currency }) => currency && sameAmount(amount, price.amount, currency));
  return price.currency ?? agreeing?.currency ?? hints[0] ?? null;
}

function explainPrices(
  prices: Record<Series, RulePrice[]>,
  scope: RuleScope,
  pick: PricePick | undefined,
): PriceCandidate[] {
  const main = prices.new.length > 0 ? "new" : "used";
  const candidates = SERIES.flatMap((series) =>
    prices[series].map((price, index, all): PriceCandidate => {
      const currency = currencyOf(price, all, scope);
      const own = { method: price.method, place: PICK_PREFIX + series };
      const chosen = pick ? pick.method === own.method && pick.place === own.place : series === main && index === 0;
      const agrees = sameAmount(price.amount, all[0]?.amount ?? "0", currency);
      const lost =
        series !== main
          ? `It is the ${series} offer.`
          : `It ${agrees ? "agrees" : "disagrees"} with an earlier method.`;
      const why = !chosen
        ? lost
        : pick
          ? "It was picked."
          : "It is the first of the rule's methods that found a price.";
      return {
        price: roundPrice(price.amount, currency),
        currency,
        method: price.method,
        context: price.text,
        chosen,
        why,
        pick: own,
      };
    }),
  );
  return candidates.sort((a, b) => Number(b.chosen) - Number(a.chosen));
}
