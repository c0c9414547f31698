import type { Answer } from "../guarded-client.ts";
import type { JsonProduct } from "../json-reading.ts";
import type { Failed } from "../results.ts";

/** Where a product's JSON is. */
export interface JsonPlace {
  jsonUrl: string;
  /** The page's currency, for JSON that names none. */
  currency?: string;
}

/** Shop software that serves each product as public JSON. */
export interface Platform {
  name: string;
  /** Finds the JSON from a product's page, if the shop runs this platform. */
  find(page: Answer): JsonPlace | undefined;
  /** Undefined when the JSON does not tell the price of the linked variant for sure. */
  read(answer: Answer, link: URL, place: JsonPlace): JsonProduct | Failed | undefined;
}

/** The text around a mark. Pages are searched as bytes, since this thread also serves the API. */
export function textAround(page: Buffer, mark: string, reach = 300): string {
  const at = page.indexOf(mark);
  return at < 0 ? "" : page.toString("latin1", Math.max(0, at - reach), at + reach);
}

/** (1999, 2) → "19.99". */
export function scaledDecimal(digits: string, decimals: number): string {
  if (decimals === 0) return digits;
  const padded = digits.padStart(decimals + 1, "0");
  return `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
}
