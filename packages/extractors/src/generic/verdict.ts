import type { DataOffer } from "../data/data-offer.ts";
import { OPEN_GRAPH } from "../data/open-graph.ts";
import { type Evidence, VISIBLE_PRICE } from "../reading.ts";
import { sameAmount } from "../text/amounts.ts";
import { currenciesOf, resolveCurrency } from "../text/currencies.ts";
import { isOtherVariant, type PageEvidence, type Witness } from "./evidence.ts";
import { CERTAIN, isEligible, LIKELY, type Shown } from "./shown.ts";

const UNMISTAKABLE = 9.5;
const UNDER_THE_PRICE = new Set<Shown["role"]>(["member", "unit", "instalment", "before-tax", "used"]);

export interface Verdict {
  price: string;
  currency: string | null;
  method: string;
  why: string;
  otherEvidence: Evidence[];
  unsure: boolean;
  offer?: DataOffer;
  shown?: Shown;
}

/** Weighs the data against the shown prices. Null when nothing can be trusted. */
export function decide(evidence: PageEvidence, all: Witness[]): Verdict | null {
  const { leading } = evidence;
  const top = leading[0] && leading[0].score >= LIKELY ? leading[0] : undefined;
  const ranges = all.filter(({ choice }) => choice.offer.highPrice !== undefined);
  const witnesses = all.filter((witness) => !ranges.includes(witness) && !isAboutAnotherAmount(witness, evidence, top));
  const seen = (witness: Witness): Shown | undefined => leading.find((shown) => agrees(witness, shown));
  const [first] = witnesses;
  const [range] = ranges;

  if (first?.choice.by === "link") return fromData(first, witnesses, evidence, "The link names this variant.");
  const backed = witnesses.find(seen);
  if (backed) return fromData(backed, witnesses, evidence, "The page shows the same price.");
  if (range && (!first || first.method === OPEN_GRAPH || first.choice.by === "first"))
    return fromRange(range, evidence, top);
  if (first && !(top && outweighs(top, witnesses, evidence))) {
    return fromData(first, witnesses, evidence, "The page's data states it.");
  }
  const overshadowed =
    top &&
    evidence.shown.some(
      ({ role, score }) => (role === "range" || (role === "used" && top.score < CERTAIN)) && score > top.score + 0.5,
    );
  const tied =
    top && top.score < CERTAIN && leading.some(({ amount, score }) => amount !== top.amount && score > top.score - 0.3);
  return top && !overshadowed && !tied ? fromShown(top, witnesses, evidence) : null;
}

function agrees({ choice: { offer } }: Witness, shown: Shown): boolean {
  return (
    offer.price !== null && sameAmount(offer.price, shown.amount, offer.currency) && !inAnotherCurrency(offer, shown)
  );
}

function inAnotherCurrency({ currency }: DataOffer, { mark }: Shown): boolean {
  return currency !== null && mark !== null && !currenciesOf(mark).includes(currency);
}

/** Data often states the struck price, the price before tax, or the right digits with the wrong point. */
function isAboutAnotherAmount(witness: Witness, { shown }: PageEvidence, top: Shown | undefined): boolean {
  const { offer, by } = witness.choice;
  if (!top || (by === "link" && isOtherVariant(top.amount, witness))) return false;
  const same = shown.filter((price) => price.zone === "main" && agrees(witness, price));
  if (same.some((price) => isEligible(price) && price.score >= top.score - 3)) return false;
  const onCard = shown.some((price) => price.zone === "other-product" && agrees(witness, price));
  if (same.length === 0 && onCard && top.score >= UNMISTAKABLE) return true;
  const ratio = Number(top.amount) / Number(offer.price);
  const explains = ({ role, start }: Shown): boolean =>
    Math.abs(start - top.start) < 200 &&
    (role === "struck"
      ? (top.score >= CERTAIN || Math.abs(start - top.start) < 20) && ratio > 0.15
      : UNDER_THE_PRICE.has(role) && (ratio > 1 || role === "unit"));
  if (same.some(explains)) return true;
  return top.score >= CERTAIN && [1000, 0.01].some((factor) => Math.abs(ratio / factor - 1) < 1e-6);
}

/** The shopper pays what the page shows. A wild difference, though, is more often the heuristic's mistake. */
function outweighs(top: Shown, witnesses: Witness[], { shown, leading }: PageEvidence): boolean {
  const [first] = witnesses;
  const unrivalled = leading.every(({ amount }) => amount === top.amount);
  if (!first || top.score < (unrivalled ? CERTAIN - 1 : CERTAIN) || top.mark === null) return false;
  if (shown.some((price) => price.score >= LIKELY - 1 && agrees(first, price))) return false;
  const ratio = Number(top.amount) / Number(first.choice.offer.price);
  const widest = top.score >= UNMISTAKABLE ? 4 : 2;
  return (ratio > 1 / widest && ratio < widest) || inAnotherCurrency(first.choice.offer, top);
}

function testimony(witnesses: Witness[]): Evidence[] {
  return witnesses.flatMap(({ method, choice: { offer } }) =>
    offer.price === null ? [] : { method, price: offer.price },
  );
}

function fromData(witness: Witness, witnesses: Witness[], evidence: PageEvidence, why: string): Verdict {
  const { offer, by } = witness.choice;
  const { leading, hints, shownIsStructured } = evidence;
  const agreeing = leading.find((price) => agrees(witness, price));
  const rival = leading.find((price) => price.score >= LIKELY && !isOtherVariant(price.amount, witness));
  const shown = agreeing ?? rival;
  const others = witnesses.filter((other) => other !== witness);
  const otherEvidence = testimony(others);
  if (shown && !(agreeing && shownIsStructured)) otherEvidence.push({ method: VISIBLE_PRICE, price: shown.amount });
  const sameDigits = evidence.shown.find(({ amount, mark }) => mark !== null && amount === offer.price);
  const shownCurrency = sameDigits?.mark ? resolveCurrency(sameDigits.mark, hints) : null;
  // Templates leave USD in their data whatever the shop sells in.
  const mislabelled = sameDigits && sameDigits === leading[0] && inAnotherCurrency(offer, sameDigits);
  const stated =
    offer.currency ?? shownCurrency ?? others.find(({ choice }) => choice.offer.currency)?.choice.offer.currency;
  const currency = mislabelled ? shownCurrency : (stated ?? (shown?.mark ? resolveCurrency(shown.mark, hints) : null));
  const unsure = by === "first" || agreeing?.lowest === true || (!agreeing && rival !== undefined && !mislabelled);
  return {
    price: offer.price ?? "",
    currency,
    method: witness.method,
    why,
    otherEvidence,
    unsure,
    offer,
    shown: agreeing,
  };
}

function fromShown(shown: Shown, witnesses: Witness[], { leading, hints, products }: PageEvidence): Verdict {
  const declared = products.flatMap(({ offers }) => offers[0]?.currency ?? []);
  const currency = shown.mark ? resolveCurrency(shown.mark, hints) : (declared[0] ?? null);
  const comparable = witnesses.filter(({ choice }) => !inAnotherCurrency(choice.offer, shown));
  return {
    price: shown.amount,
    currency,
    method: VISIBLE_PRICE,
    why: "It is the plain price nearest to the product's name and buy button.",
    otherEvidence: testimony(comparable),
    unsure:
      witnesses.length > 0 ||
      shown.lowest === true ||
      shown.score < CERTAIN ||
      leading.some(({ amount }) => amount !== shown.amount),
    shown,
  };
}

/** A range of variants has no one price. A range of sellers, on a page that itself sells nothing, starts at the best offer. */
function fromRange(range: Witness, evidence: PageEvidence, top: Shown | undefined): Verdict | null {
  const { price, highPrice } = range.choice.offer;
  const { shown, layout } = evidence;
  if (top && agrees(range, top) && !shown.some(({ role, score }) => role === "range" && score >= top.score))
    return fromData(range, [range], evidence, "The page shows the same price.");
  const shownAsRange = shown.some(
    (other) =>
      other.role === "range" && other.zone === "main" && agrees(range, other) && other.score >= (top?.score ?? 0),
  );
  const within = top && Number(top.amount) >= Number(price) && Number(top.amount) <= Number(highPrice);
  if (top && within && !shownAsRange && layout.buyButtons.length > 0) return fromShown(top, [], evidence);
  if (layout.buyButtons.length > 0)
    return top && top.score >= CERTAIN && !shownAsRange ? fromShown(top, [], evidence) : null;
  return {
    ...fromData(range, [range], { ...evidence, leading: [] }, "It is the lowest of several offers."),
    unsure: true,
  };
}
