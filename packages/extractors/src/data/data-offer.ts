import type { Availability } from "@lowtide/shared";
import { SOLD_OUT, says } from "../text/phrases.ts";

/** An offer as machine-readable data states it. Amounts are plain decimals, not yet rounded. */
export interface DataOffer {
  price: string | null;
  /** Set when the data gives only a range, of which `price` is the low end. */
  highPrice?: string;
  listPrice?: string;
  memberPrice?: string;
  unitPrice?: { price: string; unit: string };
  currency: string | null;
  availability: Availability;
  used: boolean;
  url: URL | null;
  /** SKU, variant id, GTIN: what a link's parameter might name it by. */
  ids: string[];
  label: string;
  gtin?: string;
}

/** What one method says of the page's own product. */
export interface DataProduct {
  method: string;
  title?: string;
  image?: string;
  offers: DataOffer[];
}

export const MOST_OFFERS = 1000;

/** Reads schema.org's and Open Graph's names for stock states. What can be ordered is in stock. */
export function availabilityOf(value: unknown): Availability {
  const text = typeof value === "string" || typeof value === "boolean" ? String(value).slice(-60) : "";
  const name = text.toLowerCase().replace(/^.*[/#:]|[^a-z]/g, "");
  if (/^(?:outofstock|soldout|discontinued|oos|unavailable|notavailable|false)$/.test(name)) return "out_of_stock";
  const orderable =
    /^(?:instock|limitedavailability|onlineonly|instoreonly|backorder|preorder|presale|madetoorder|available(?:fororder)?|true)$/;
  if (orderable.test(name)) return "in_stock";
  return says(SOLD_OUT, text) ? "out_of_stock" : "unknown";
}

/** The digits, if they are a GTIN with a right check digit. */
export function validGtin(value: string | undefined): string | undefined {
  const digits = value?.replace(/[ -]/g, "") ?? "";
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || Number(digits) === 0) return undefined;
  const sum = [...digits].reverse().reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 3 : 1), 0);
  return sum % 10 === 0 ? digits : undefined;
}
