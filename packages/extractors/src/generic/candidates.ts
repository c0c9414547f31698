import { numberRepeats, offerPlaces } from "../data/choose-offer.ts";
import type { DataOffer } from "../data/data-offer.ts";
import { STRUCTURED_DATA } from "../data/structured-data.ts";
import { oneLine } from "../html/shown-text.ts";
import { closest, type Element } from "../html/tree.ts";
import type { PricePick } from "../price-pick.ts";
import { type PriceCandidate, VISIBLE_PRICE } from "../reading.ts";
import { roundPrice, sameAmount } from "../text/amounts.ts";
import { resolveCurrency } from "../text/currencies.ts";
import type { Role } from "../text/price-labels.ts";
import type { PageEvidence } from "./evidence.ts";
import { type Layout, namesOf, type Zone } from "./layout.ts";
import { PRICE_NAME, type Shown } from "./shown.ts";
import type { Verdict } from "./verdict.ts";

const MOST_OF_A_KIND = 25;
const WHY_NOT: Record<Role | Exclude<Zone, "main">, string> = {
  struck: "It is a struck or earlier price.",
  member: "It is for members or subscribers.",
  unit: "It is a price per unit.",
  instalment: "It is an instalment.",
  saving: "It is a saving or a coupon.",
  extra: "It is about delivery or another extra.",
  "before-tax": "It is before tax.",
  range: "It is one end of a range.",
  from: "It is the cheapest variant's.",
  bulk: "It is for several items, or for trade buyers.",
  used: "It is for a used item.",
  hidden: "It is hidden.",
  frame: "It is in the page's header, footer, menu or a dialog.",
  "other-product": "It belongs to another product.",
};

interface Place {
  price: string;
  currency: string | null;
  pick: PricePick;
  offer?: DataOffer;
  shown?: Shown;
}

function placesOf({ products, shown, layout, hints }: PageEvidence): Place[] {
  const seen = new Set<string>();
  const stated = products.flatMap(({ method, offers }) => {
    if (seen.has(method) || offers.every(({ price }) => price === null)) return [];
    seen.add(method);
    const places = offerPlaces(offers);
    return offers.flatMap((offer, index) => {
      const pick = { method, place: places[index] ?? "" };
      return offer.price === null ? [] : { price: offer.price, currency: offer.currency, pick, offer };
    });
  });
  const places = shownPlaces(shown, layout);
  const visible = shown.flatMap((price) => {
    const place = places.get(price);
    const currency = price.mark ? resolveCurrency(price.mark, hints) : null;
    return place === undefined
      ? []
      : { price: price.amount, currency, pick: { method: VISIBLE_PRICE, place }, shown: price };
  });
  return [...stated, ...visible];
}

/** Names a shown price by its box and role, so that a sale that strikes it out and adds another moves the pick along. */
function shownPlaces(shown: Shown[], layout: Layout): Map<Shown, string> {
  const text = layout.page.shown;
  const groups = Map.groupBy(
    shown.toSorted((a, b) => a.start - b.start),
    (price) => {
      let box = price.element;
      for (
        let outer = box.parent;
        outer && text.lengthOf(outer) < 60 && outer.first >= price.element.first - 12;
        outer = outer.parent
      ) {
        if (PRICE_NAME.test(namesOf(outer))) box = outer;
      }
      const path = [box.parent?.parent, box.parent, box].flatMap((element) => (element ? stepName(element) : []));
      return `${path.join(" ")} ${price.zone} ${price.role ?? "plain"}`;
    },
  );
  const places = new Map<Shown, string>();
  for (const [path, group] of groups) {
    // Rows of one list differ in their words, and the row that is left when the others go may be any of them.
    const labels = group.map((price) => rowWords(price, layout));
    const distinct = group.filter(
      (price, index) =>
        !group.slice(0, index).some((other, at) => other.amount === price.amount && labels[at] === labels[index]),
    );
    const names = numberRepeats(distinct.map((price) => `${path} ${labels[group.indexOf(price)]}`.trim()));
    for (const [index, price] of distinct.entries()) places.set(price, names[index] ?? "");
  }
  return places;
}

function rowWords({ element, start, end, zone }: Shown, { page: { shown } }: Layout): string {
  const isRow = (box: Element): boolean => {
    const twins = box.parent?.children
      .slice(0, 50)
      .filter(
        (child) =>
          typeof child !== "string" && child.name === box.name && child.attributes.class === box.attributes.class,
      );
    const repeated =
      /^(?:li|tr|label|option)$/.test(box.name) || (box.attributes.class !== undefined && (twins?.length ?? 0) > 1);
    return (repeated || zone === "other-product") && shown.lengthOf(box) > end - start + 2 && shown.lengthOf(box) < 200;
  };
  const row = closest(element, isRow, 5);
  if (!row) return "";
  return oneLine(shown.text.slice(shown.startOf(row), start) || shown.text.slice(end, shown.endOf(row))).slice(0, 60);
}

/** The price at a picked place, with the methods that agree. Those that do not are taken to mean another offer. */
export function readPick(evidence: PageEvidence, pick: PricePick): Verdict | null {
  const places = placesOf(evidence);
  const found = places.find((place) => place.pick.method === pick.method && place.pick.place === pick.place);
  if (!found) return null;
  const agreeing = places.filter(
    ({ price, shown }) => sameAmount(price, found.price, found.currency) && (!shown || shown.zone === "main"),
  );
  const methods = new Set(agreeing.map((place) => place.pick.method));
  if (evidence.shownIsStructured) methods.delete(pick.method === VISIBLE_PRICE ? STRUCTURED_DATA : VISIBLE_PRICE);
  methods.delete(pick.method);
  return {
    ...found,
    currency: found.currency ?? agreeing.find(({ currency }) => currency)?.currency ?? null,
    method: pick.method,
    why: "It was picked.",
    otherEvidence: [...methods].map((method) => ({ method, price: found.price })),
    unsure: false,
  };
}

export function rankCandidates(evidence: PageEvidence, verdict: Verdict | null): PriceCandidate[] {
  const { text } = evidence.layout.page.shown;
  const places = placesOf(evidence);
  const winners = places.filter(({ price, pick }) => pick.method === verdict?.method && price === verdict.price);
  const winner =
    winners.find(({ offer, shown }) => (offer ? offer.ids === verdict?.offer?.ids : shown === verdict?.shown)) ??
    winners[0];
  const kinds = Map.groupBy(
    places.filter((place) => place !== winner),
    ({ pick }) => pick.method,
  );
  return [...(winner ? [winner] : []), ...[...kinds.values()].flatMap((kind) => kind.slice(0, MOST_OF_A_KIND))].map(
    (place) => {
      const { price, currency, pick, offer, shown } = place;
      return {
        price: roundPrice(price, currency),
        currency,
        method: pick.method,
        context: shown
          ? oneLine(text.slice(Math.max(0, shown.start - 50), shown.end + 50))
          : offer?.label || evidence.layout.headingText,
        chosen: place === winner,
        why: place === winner ? (verdict?.why ?? "") : whyNot(place, verdict),
        pick,
      };
    },
  );
}

/** Names with digits are left out: they are usually generated, and change. */
function stepName({ name, attributes }: Element): string {
  const stable = (text: string): boolean => /^[a-z][a-z_-]{0,50}$/i.test(text);
  const firstClass = attributes.class?.trim().split(/\s+/, 5).find(stable);
  return name.slice(0, 30) + (stable(attributes.id ?? "") ? `#${attributes.id}` : firstClass ? `.${firstClass}` : "");
}

function whyNot({ price, currency, offer, shown }: Place, verdict: Verdict | null): string {
  if (shown && shown.zone !== "main") return WHY_NOT[shown.zone];
  const role = shown?.role ?? (offer?.used ? "used" : offer?.highPrice ? "range" : null);
  if (role) return WHY_NOT[role];
  if (verdict && sameAmount(price, verdict.price, currency)) return "It agrees with the chosen price.";
  if (shown)
    return verdict ? "Better evidence names another price." : "It is too far from the product's name and buy button.";
  return "It is another variant's, or the page shows another price.";
}
