// Which of a group's offers is the cheapest, in one currency.
import { currencyDecimals } from "@lowtide/shared";
import type { ExchangeRates } from "../storage/records/groups.ts";

export interface Offer {
  currency: string | null;
  /** Null unless it can be bought new, now, at a price that is not stale. */
  priceMinor: number | null;
}

export interface Compared {
  /** Minor units of the group's currency for one of its own. Null when there is no rate between them. */
  rate: number | null;
  comparedMinor: number | null;
  /** `comparedMinor` was converted, so it is not what a card would be charged. */
  estimate: boolean;
  cheapest: boolean;
}

/** On a tie, the one that comes first. */
export function commonestCurrency(offers: Offer[]): string | null {
  const counts = [
    ...Map.groupBy(
      offers.flatMap(({ currency }) => currency ?? []),
      String,
    ),
  ];
  return counts.sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? null;
}

/** Cheapest first. An offer that cannot be converted is never ranked. */
export function compare<Item extends Offer>(
  offers: Item[],
  currency: string | null,
  perEuro: ExchangeRates["perEuro"] = {},
): (Item & Compared)[] {
  const converted = offers.map((offer) => {
    const rate = offer.currency && currency ? rateBetween(offer.currency, currency, perEuro) : null;
    const comparedMinor = rate === null || offer.priceMinor === null ? null : Math.round(offer.priceMinor * rate);
    return { ...offer, rate, comparedMinor, estimate: rate !== null && offer.currency !== currency };
  });
  const rank = ({ comparedMinor }: Pick<Compared, "comparedMinor">): number => comparedMinor ?? Number.MAX_VALUE;
  const lowest = Math.min(...converted.map(rank));
  return converted
    .map((offer) => ({ ...offer, cheapest: offer.comparedMinor === lowest }))
    .sort((one, other) => rank(one) - rank(other));
}

/** A float is exact enough here: what it gives is shown as an estimate, and never stored or matched. */
function rateBetween(from: string, to: string, perEuro: ExchangeRates["perEuro"]): number | null {
  if (from === to) return 1;
  const scale = 10 ** (currencyDecimals(to) - currencyDecimals(from));
  return (Number(perEuro[to]) / Number(perEuro[from])) * scale || null;
}
