import type { PriceCandidate } from "@lowtide/extractors";

/** The candidate that the user pointed at. `texts` are of the clicked element and then of its ancestors. */
export function pointedPrice(candidates: PriceCandidate[], texts: string[]): PriceCandidate | undefined {
  for (const text of texts) {
    // Digits alone are compared, since shops group them in many ways and set the cents in an element of their own.
    const numbers = (text.match(/\d(?:[.,'’\s]?\d)*/g) ?? []).map((number) => withoutLead(number.replace(/\D/g, "")));
    const matches = candidates.filter(({ price }) => spellings(price).some((digits) => numbers.includes(digits)));
    if (new Set(matches.map(({ price }) => price)).size > 1) continue;
    if (matches[0]) return matches[0];
  }
  return undefined;
}

function spellings(price: string): string[] {
  const [whole = "", fraction = ""] = price.split(".");
  return [whole + fraction, whole + fraction.padEnd(2, "0"), ...(Number(fraction) ? [] : [whole])].map(withoutLead);
}

function withoutLead(digits: string): string {
  return digits.replace(/^0+/, "");
}
