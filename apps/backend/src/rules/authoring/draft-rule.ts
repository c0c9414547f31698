// A first rule for a shop, or the next version of its rule, from one page and the price that it shows.
import { ENGINE_VERSION, findShop, type Offer, type PageReading, readPage, type SiteRule } from "@lowtide/extractors";
import { CURRENCY_CODES, minorToDecimal, parseTypedAmount } from "@lowtide/shared";
import { Refusal } from "../../runtime/refusal.ts";
import { only } from "../rules-in-force.ts";
import { type Proposal, proposeSelectors } from "./propose-selectors.ts";
import { readWithNoRule, type SavedPage } from "./saved-page.ts";

const MOST_TRIED = 60;
const STRUCTURED = { method: "structured-data" };

export interface Draft {
  /** The rule to build on, with the version that the draft is to have. */
  base?: SiteRule;
  /** As a person types it. Without it, what the page reads as today. */
  price?: string;
  /** For a shop whose pages do not say. */
  currency?: string;
}

export function draftRule(page: SavedPage, { base, price: typed, currency: stated }: Draft): SiteRule {
  const read = (rule: SiteRule): PageReading => readPage({ ...page, rules: only(rule) });
  const generic = readWithNoRule(page);
  const shown = offerOf(generic)?.currency ?? generic.candidates?.find((each) => each.currency)?.currency;
  const currency =
    stated?.toUpperCase() ?? (base && findShop(new URL(page.url), [base])?.marketplace.currency) ?? shown;
  if (!currency || !CURRENCY_CODES.has(currency)) {
    const cause = stated
      ? `"${stated}" is no currency's code.`
      : "The page does not say which currency its price is in.";
    throw new Refusal("invalid", `${cause} Name it, as in --currency USD.`);
  }
  const start = base ?? blankRule(new URL(page.url), currency);
  const price = typed ? parsePrice(typed, currency) : (offerOf(base ? read(base) : generic) ?? offerOf(generic))?.price;
  if (!price) throw new Refusal("invalid", "No price was found on the page. Say which it shows, as in --price 299.00.");
  const isRight = (shown: string | null | undefined): boolean => Number(shown ?? Number.NaN) === Number(price);
  const readsIt = (rule: SiteRule): boolean => isRight(offerOf(read(rule))?.price);
  if (base && readsIt(base)) return base;

  const structured = withMethods(start, [STRUCTURED]);
  const hasData = !base && readsIt(structured);
  const proposal = proposeSelectors(page.html, price)
    .slice(0, MOST_TRIED)
    .find((each) => readsIt(withSelector(withMethods(start, []), each)));
  if (!proposal && hasData) return structured;
  if (!proposal) {
    throw new Refusal("invalid", `No element of the page shows ${price}. "lowtide rules explain" lists its prices.`);
  }
  if (base) return withSelector(base, proposal);
  const rule = { ...withSelector(hasData ? structured : start, proposal), anchor: proposal.select };
  const withStock = withStockSign(rule, proposal);
  const isSoldOut = (reading: PageReading): boolean => offerOf(reading)?.availability === "out_of_stock";
  return isSoldOut(read(withStock)) && !isSoldOut(generic) ? rule : withStock;
}

function offerOf(reading: PageReading): Offer | undefined {
  return reading.status === "ok" ? reading.offers.new : undefined;
}

function parsePrice(typed: string, currency: string): string {
  const amount = parseTypedAmount(typed, currency);
  if (!amount.ok) throw new Refusal("invalid", amount.message);
  return minorToDecimal(amount.minor, currency);
}

/** It has no link patterns, so the shop's listings keep their ids. */
function blankRule(url: URL, currency: string): SiteRule {
  const site = url.host.replace(/^www\./, "");
  return {
    name: site.replace(/[^a-z0-9]+/g, "-").slice(0, 40),
    version: 1,
    engine: ENGINE_VERSION,
    title: site,
    marketplaces: [{ site, base: url.origin, currency }],
    links: { forms: [] },
    anchor: "h1",
    page: { offers: {}, image: [{ select: 'meta[property="og:image"]', attribute: "content" }] },
  };
}

function withMethods(rule: SiteRule, methods: SiteRule["page"]["offers"]["new"]): SiteRule {
  return { ...rule, page: { ...rule.page, offers: { ...rule.page.offers, new: methods } } };
}

/** The old places stay behind the new one, for pages that still have the old layout. */
function withSelector(rule: SiteRule, { select, region }: Proposal): SiteRule {
  const { regions, offers } = rule.page;
  const methods = offers.new ?? [];
  const shown = methods.find(({ from }) => from?.some((source) => source.select && !source.path && !source.attribute));
  const mended = { method: shown?.method ?? "price-block", from: [{ select, first: true }, ...(shown?.from ?? [])] };
  const page = { ...rule.page, regions: regions && [...new Set([...regions, region])] };
  return withMethods({ ...rule, page }, [mended, ...methods.filter((method) => method !== shown)]);
}

function withStockSign(rule: SiteRule, { box }: Proposal): SiteRule {
  const select = `${box ?? "form"} :is(button, [class*=stock], [class*=availability])`;
  return { ...rule, page: { ...rule.page, outOfStock: [{ select, says: "sold-out" }] } };
}
