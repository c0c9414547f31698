import type { Availability } from "@lowtide/shared";
import type { Variant } from "../reading.ts";
import { roundPrice, sameAmount } from "../text/amounts.ts";
import type { DataOffer } from "./data-offer.ts";

const VARIANT_PARAMETER = /^(?:variant|variant_?id|variation_id|attribute_.*)$/i;

export interface Choice {
  offer: DataOffer;
  /** `link`: the link names this variant. `only`: all cost the same. `shown`: the page shows it. `first`: a default. */
  by: "link" | "only" | "shown" | "first";
}

/**
 * The offer that the link means, among one product's offers. `shown` are the amounts that the page presents as its
 * price, best first. "gone" when the link names a variant that the page no longer has.
 */
export function chooseOffer(all: DataOffer[], link: URL, shown: string[]): Choice | "gone" | null {
  const named = namedByLink(all, link);
  if (named === "gone") return named;
  const offers = (named ?? all).filter(({ price }) => price !== null);
  const [first] = offers;
  if (!first) return null;
  const costing = (amount: string): DataOffer[] =>
    offers.filter(({ price, currency }) => price && sameAmount(price, amount, currency));
  const alike = offers.every(({ price }) => price === first.price);
  const seen = alike ? offers : shown.map(costing).find((found) => found.length > 0);
  const usual = offers.find(({ availability }) => availability !== "out_of_stock") ?? first;
  const group = seen ?? offers.filter(({ price }) => price === usual.price);
  const offer = group.find(({ availability }) => availability === "in_stock") ?? group[0] ?? first;
  const by = named && alike ? "link" : alike ? "only" : seen ? "shown" : "first";
  return { offer: { ...offer, availability: jointAvailability(group) }, by };
}

/** A product is in stock while any of its variants is. */
export function jointAvailability(offers: DataOffer[]): Availability {
  if (offers.some(({ availability }) => availability === "in_stock")) return "in_stock";
  return offers.length > 0 && offers.every(({ availability }) => availability === "out_of_stock")
    ? "out_of_stock"
    : "unknown";
}

function namedByLink(offers: DataOffer[], link: URL): DataOffer[] | "gone" | null {
  const parameters = [...link.searchParams].slice(0, 30).filter(([, value]) => value !== "");
  const words = new Set(
    [...parameters.map(([, value]) => value), ...link.pathname.split(/[/.]/)].filter((word) => word.length > 2),
  );
  const traits = new Set(
    parameters.flatMap(([name, value]) => (/size|colou?r/i.test(name) ? value.toLowerCase() : [])),
  );
  const scores = offers.map(({ url, ids, label }) => {
    const stated = parameters.filter(([name]) => url?.searchParams.has(name));
    if (stated.some(([name, value]) => VARIANT_PARAMETER.test(name) && url?.searchParams.get(name) !== value))
      return -1;
    const agreeing = stated.filter(([name, value]) => url?.searchParams.get(name) === value).length;
    const byVariant =
      agreeing === 0 && parameters.some(([name, value]) => VARIANT_PARAMETER.test(name) && ids.includes(value));
    const byId = byVariant || ids.some((id) => words.has(id)) || (link.hash !== "" && url?.hash === link.hash);
    const byTraits = label
      .toLowerCase()
      .split(" / ")
      .filter((trait) => traits.has(trait)).length;
    return agreeing + Number(byId) + byTraits + Number(url?.pathname === link.pathname) / 2;
  });
  const best = Math.max(...scores);
  // One offer with another variant's link is a theme that lists only the default: it says nothing of ours.
  if (best < 0) return offers.length > 0 ? "gone" : null;
  const named = offers.filter((_, index) => scores[index] === best);
  const explicit = parameters.some(([name]) => VARIANT_PARAMETER.test(name)) && best >= 1;
  return named.length < offers.length || explicit ? named : null;
}

/** Tells an offer from the product's others in a way that outlasts a change of price or order. */
export function offerPlaces(offers: DataOffer[]): string[] {
  const names = offers.map(({ url, ids, label, used }) =>
    `${used ? "used " : ""}${ids[0] ?? ""} ${url?.search ?? ""} ${label}`.slice(0, 400),
  );
  return numberRepeats(offers.length === 1 ? [""] : names);
}

/** Adds "2/3" to names that occur more than once. */
export function numberRepeats(names: string[]): string[] {
  const totals = new Map<string, number>();
  const ordinals = names.map((name) => totals.set(name, (totals.get(name) ?? 0) + 1).get(name));
  return names.map((name, index) => (totals.get(name) === 1 ? name : `${name} ${ordinals[index]}/${totals.get(name)}`));
}

export function variantsOf(offers: DataOffer[], method: string): Variant[] {
  const places = offerPlaces(offers);
  const links = Map.groupBy(offers, ({ url }) => url?.href);
  const variants = offers.flatMap(({ label, ids, url, price, currency, used }, index): Variant[] => {
    const name = label || ids[0];
    if (!name || used) return [];
    const ownUrl = url && links.get(url.href)?.length === 1 ? url.href : null;
    return [
      {
        label: name,
        url: ownUrl,
        price: price && roundPrice(price, currency),
        pick: { method, place: places[index] ?? "" },
      },
    ];
  });
  return new Set(variants.map(({ label, url }) => `${label} ${url}`)).size > 1 ? variants : [];
}
