import { jointAvailability, variantsOf } from "../data/choose-offer.ts";
import { PLATFORM_JSON } from "../data/platform-json.ts";
import { STRUCTURED_DATA } from "../data/structured-data.ts";
import type { Page } from "../html/page.ts";
import { oneLine, tidyText } from "../html/shown-text.ts";
import type { PricePick } from "../price-pick.ts";
import {
  type FailedReading,
  type Offer,
  type PageReading,
  type ProductDetails,
  type ProductReading,
  VISIBLE_PRICE,
} from "../reading.ts";
import { roundPrice } from "../text/amounts.ts";
import { phrases, SOLD_OUT, says } from "../text/phrases.ts";
import { type Role, unitAfter } from "../text/price-labels.ts";
import { rankCandidates, readPick } from "./candidates.ts";
import { gatherEvidence, type PageEvidence, type Witness, witnessesOf } from "./evidence.ts";
import { wallOrErrorPage } from "./page-kind.ts";
import { CERTAIN, isEligible, type Shown } from "./shown.ts";
import { availabilityOnPage } from "./stock.ts";
import { decide, type Verdict } from "./verdict.ts";

/** Raised when the generic reader changes what it reads from the same page. */
const GENERIC_VERSION = "generic@1";
export const PICK_IS_GONE = "The place where the price was picked is no longer on the page.";

const COUPON = phrases("coupon|voucher|code|gutschein|cupón|cupom");
const SIGN_OUT = /(?:log|sign)[-_]?(?:out|off)\b/i;

export interface GenericRequest {
  listingId: string;
  pick?: PricePick;
  explain?: boolean;
}

export function readGeneric(page: Page, { listingId, pick, explain }: GenericRequest): PageReading {
  const evidence = gatherEvidence(page);
  const { verdict, reading } = judge(evidence, pick);
  const candidates = explain ? rankCandidates(evidence, verdict) : undefined;
  return { ...reading, listingId, ruleVersion: GENERIC_VERSION, ...(candidates && { candidates }) };
}

type Outcome = FailedReading | Omit<ProductReading, "listingId" | "ruleVersion">;

function judge(evidence: PageEvidence, pick: PricePick | undefined): { verdict: Verdict | null; reading: Outcome } {
  const { layout, products } = evidence;
  const fail = (reading: FailedReading): { verdict: null; reading: Outcome } => ({ verdict: null, reading });
  const fresh = witnessesOf(evidence, false);
  const secondHand = witnessesOf(evidence, true);
  const [news, useds] = [fresh === "gone" ? [] : fresh, secondHand === "gone" ? [] : secondHand];
  const unreadable = news.length + useds.length === 0 && wallOrErrorPage(layout.page, layout.headingText);
  const sells = layout.buyButtons.length > 0 || (evidence.leading[0]?.score ?? 0) >= CERTAIN;
  if (unreadable && (unreadable.status !== "blocked" || !sells)) return fail(unreadable);
  if (fresh === "gone" && !pick)
    return fail({ status: "unreadable", reason: "The variant that the link names is no longer on the page." });
  if (!pick && isListing(evidence, [...news, ...useds]))
    return fail({ status: "not_product", reason: "The page lists several products." });

  // Open Graph and a shop's platform rarely state a condition, so they do not make a used item new.
  const usedOnly =
    useds.length > 0 && !news.some(({ product, method }) => method !== PLATFORM_JSON && product !== products.at(-1));
  const verdict = pick
    ? readPick(evidence, pick)
    : decide(evidence, usedOnly ? [...useds, ...news.filter(({ method }) => method !== useds[0]?.method)] : news);
  if (pick && !verdict) return fail({ status: "unreadable", reason: PICK_IS_GONE });

  const stated = [verdict?.offer?.availability, ...products.map(({ offers }) => jointAvailability(offers))].find(
    (state) => state && state !== "unknown",
  );
  // The page's button is for the variant that it opens on, which a picked or linked one need not be.
  const named = pick || (news[0]?.choice.by === "link" && (stated === "out_of_stock" || !verdict?.shown));
  const ofVariant = named && verdict?.offer && verdict.offer.availability !== "unknown";
  const availability = (ofVariant && stated) || availabilityOnPage(layout, stated ?? "unknown");
  if (!verdict && availability !== "out_of_stock") return fail(noPrice(evidence));

  // Data outlives the offer: a product that is gone and shows no sure price has none.
  const rendered = layout.heading && layout.page.shown.text.length > 1000;
  const unshown = rendered && !evidence.shown.some(({ zone }) => zone === "main");
  const doubtful = !verdict?.offer && (verdict?.unsure || says(SOLD_OUT, layout.headingText));
  const withdrawn = !pick && availability === "out_of_stock" && (unshown || doubtful);
  const main: Offer =
    verdict && !withdrawn
      ? toOffer(verdict, availability)
      : {
          price: null,
          currency: null,
          availability,
          method: stated === "out_of_stock" ? STRUCTURED_DATA : "visible-stock",
          otherEvidence: [],
        };
  const offers: ProductReading["offers"] = (pick && verdict?.offer ? verdict.offer.used : usedOnly)
    ? { used: main }
    : { new: main };
  const [used] = useds;
  if (!offers.used && used?.choice.offer.price)
    offers.used = sideOffer(used.choice.offer.price, used, evidence, used.choice.offer.availability);
  const shownUsed = nearby(evidence, verdict, "used");
  if (!offers.used && verdict && shownUsed) {
    offers.used = toOffer({ ...verdict, price: shownUsed.amount, method: VISIBLE_PRICE, otherEvidence: [] }, "unknown");
  }
  const memberPrice = verdict?.offer?.memberPrice ?? nearby(evidence, verdict, "member")?.amount;
  if (verdict && memberPrice && Number(memberPrice) < Number(verdict.price)) {
    const method = verdict.offer?.memberPrice ? verdict.method : VISIBLE_PRICE;
    offers.member = toOffer({ ...verdict, price: memberPrice, method, otherEvidence: [] }, availability);
  }
  return { verdict, reading: { status: "ok", ...describe(evidence, verdict, offers.member !== undefined), offers } };
}

function toOffer(
  { price, currency, method, otherEvidence }: Pick<Verdict, "price" | "currency" | "method" | "otherEvidence">,
  availability: Offer["availability"],
): Offer {
  const rounded = otherEvidence.map((other) => ({ ...other, price: roundPrice(other.price, currency) }));
  return { price: roundPrice(price, currency), currency, availability, method, otherEvidence: rounded };
}

function sideOffer(
  price: string,
  { method, choice }: Witness,
  { shown }: PageEvidence,
  availability: Offer["availability"],
): Offer {
  const seen = shown.some(({ amount, zone }) => zone === "main" && amount === price);
  const otherEvidence = seen ? [{ method: VISIBLE_PRICE, price }] : [];
  return toOffer({ price, currency: choice.offer.currency, method, otherEvidence }, availability);
}

/** A category or search page: many prices in like boxes, and no data about one product. */
function isListing({ shown, leading, layout, products }: PageEvidence, witnesses: Witness[]): boolean {
  // Some shops describe a whole category as one product, whose prices run from the cheapest card's to the dearest.
  const { price: low, highPrice: high } = witnesses[0]?.choice.offer ?? {};
  const onCards = new Set(shown.flatMap(({ zone, amount }) => (zone === "other-product" ? amount : [])));
  if (low && high && onCards.has(low) && onCards.has(high) && !shown.some(({ zone }) => zone === "main")) return true;
  if (
    witnesses.length > 0 ||
    products.length > 1 ||
    /product/i.test(layout.page.meta("og:type")?.replace("product.group", "") ?? "")
  )
    return false;
  const [top] = leading;
  if (!top)
    return (
      layout.buyButtons.length === 0 &&
      shown.filter(({ zone }) => zone === "other-product").length >= 6 &&
      availabilityOnPage(layout, "unknown") === "unknown"
    );
  const twins = shown.filter(
    (price) => isEligible(price) && price.element.attributes.class === top.element.attributes.class,
  );
  return (
    new Set(twins.map(({ amount }) => amount)).size >= 3 &&
    layout.buyButtons.length >= twins.length - 1 &&
    twins.every(({ score }) => score > top.score - 3)
  );
}

function noPrice({ layout, products, shown }: PageEvidence): FailedReading {
  const isProduct =
    products.length > 1 || layout.buyButtons.length > 0 || /product/i.test(layout.page.meta("og:type") ?? "");
  // A page that scripts have yet to fill may well be a product's.
  const isEmpty = layout.page.shown.text.length < 200 && (layout.page.scripts.length > 0 || layout.heading === null);
  if (!isProduct && !isEmpty && !shown.some(({ zone }) => zone === "main"))
    return { status: "not_product", reason: "The page shows no product." };
  const ranged =
    shown.some(({ role, zone }) => role === "range" && zone === "main") ||
    products.some(({ offers }) => offers[0]?.highPrice);
  return {
    status: "unreadable",
    reason: ranged ? "The page shows a range of prices. Link to one variant." : "No price was found on the page.",
  };
}

function nearby({ shown }: PageEvidence, verdict: Verdict | null, role: Role): Shown | undefined {
  const at = verdict?.shown?.start;
  return at === undefined
    ? undefined
    : shown.find((price) => price.role === role && price.zone === "main" && Math.abs(price.start - at) < 120);
}

function describe(evidence: PageEvidence, verdict: Verdict | null, memberPrice: boolean): ProductDetails {
  const { layout, products } = evidence;
  const { page } = layout;
  const currency = verdict?.currency ?? null;
  const named = products.find(({ title }) => title)?.title;
  const title = oneLine(tidyText((products.length > 1 && named) || layout.headingText || named || page.title)).slice(
    0,
    500,
  );
  const listPrice = verdict?.offer?.listPrice ?? nearby(evidence, verdict, "struck")?.amount;
  const perUnit = nearby(evidence, verdict, "unit");
  const unit = perUnit && unitAfter(perUnit.after);
  const unitPrice = verdict?.offer?.unitPrice ?? (unit ? { price: perUnit.amount, unit } : undefined);
  const [variants = []] = products
    .toSorted((a, b) => Number(b.method === PLATFORM_JSON) - Number(a.method === PLATFORM_JSON))
    .map(({ offers, method }) => variantsOf(offers, method))
    .filter((list) => list.length > 0);
  const saving = nearby(evidence, verdict, "saving");
  return {
    title: title || null,
    imageUrl: page.resolve(products.find(({ image }) => image)?.image)?.href ?? null,
    gtin:
      verdict?.offer?.gtin ??
      products.find(({ offers }) => offers.length === 1 && offers[0]?.gtin)?.offers[0]?.gtin ??
      null,
    ...(listPrice && Number(listPrice) > Number(verdict?.price) && { listPrice: roundPrice(listPrice, currency) }),
    ...(unitPrice && { unitPrice: { ...unitPrice, price: roundPrice(unitPrice.price, currency) } }),
    ...(variants.length > 0 && { variants }),
    context: {
      signedIn: page.elements.some(({ name, source }) => name === "a" && SIGN_OUT.test(source)),
      memberPrice,
      coupon: says(COUPON, `${saving?.before} ${saving?.after}`),
      deliveryCountry: null,
    },
    unsure: verdict !== null && (verdict.unsure || currency === null),
  };
}
