import { type PageReading, readLink, readPage } from "@lowtide/extractors";
import { SERIES } from "@lowtide/shared";
import { DomUtils, parseDocument } from "htmlparser2";
import { Refusal } from "../../runtime/refusal.ts";

export interface SavedPage {
  html: string;
  url: string;
}

/** The address that a page gives as its own. */
export function ownAddress(html: string): string | undefined {
  const { children } = parseDocument(html.match(/<(?:link|meta)\s[^<>]{0,4000}>/gi)?.join("") ?? "");
  const addresses = DomUtils.findAll(
    ({ attribs }) => attribs.rel === "canonical" || attribs.property === "og:url",
    children,
  ).map(({ attribs }) => attribs.href ?? attribs.content ?? "");
  // Browsers note it when they save a page.
  const noted = /<!-- saved from url=\(\d+\)(\S+) -->/.exec(html.slice(0, 1000))?.[1];
  return [noted ?? "", ...addresses].find((url) => /^https?:/.test(url) && readLink(url).kind === "listing");
}

/** What a reading means for a shopper, in one line. Two readings that give the same line give the same history. */
export function describeReading(reading: PageReading): string {
  if (reading.status !== "ok") return reading.status.replace("_", " ");
  const offers = SERIES.flatMap((series) => {
    const offer = reading.offers[series];
    if (!offer) return [];
    const price = offer.price === null ? "no offer" : `${offer.price} ${offer.currency ?? "(no currency)"}`;
    return `${series}: ${offer.availability === "out_of_stock" ? "out of stock" : price}`;
  });
  return offers.join(", ");
}

/** With its candidates. A page past the reader's limits is refused here, before anything slower parses it. */
export function readWithNoRule(page: SavedPage): PageReading {
  const reading = readPage({ ...page, rules: [], explain: true });
  if (reading.status === "unreadable" && !reading.candidates) throw new Refusal("too_large", reading.reason);
  return reading;
}
