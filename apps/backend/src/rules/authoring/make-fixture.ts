import { isDeepStrictEqual } from "node:util";
import { type PageReading, type Rules, readLink, readPage } from "@lowtide/extractors";
import { Refusal } from "../../runtime/refusal.ts";
import { readWithNoRule, type SavedPage } from "./saved-page.ts";
import { secretsIn, trimPage } from "./trim-page.ts";

/** The page's other prices are what a fixture is for, so some of them are kept. */
const RIVALS_KEPT = 4;

export interface Fixture extends SavedPage {
  /** The part of its reading that a test compares. */
  reading: object;
  /** What looks private, and stays because the reading depends on it. */
  leftovers: string[];
}

export function makeFixture(page: SavedPage, rules: Rules): Fixture {
  const link = readLink(page.url, rules);
  // A pasted link can carry a session or a referrer's tag.
  const url = link.kind === "listing" ? link.listing.url : page.url;
  const saved = readPage({ html: page.html, url, rules });
  if (saved.status === "unreadable") throw new Refusal("invalid", `The page cannot be a fixture yet. ${saved.reason}`);
  const rivals = otherPrices({ html: page.html, url }).slice(0, RIVALS_KEPT);
  const holds = (html: string): boolean => {
    if (!isDeepStrictEqual(kept(readPage({ html, url, rules })), kept(saved))) return false;
    const left = rivals.length > 0 ? otherPrices({ html, url }) : [];
    return rivals.every((price) => left.includes(price));
  };
  const html = trimPage(page.html, holds);
  if (html === undefined) throw new Refusal("invalid", "The page's markup is too broken to be trimmed.");
  return { html, url, reading: expectedOf(saved), leftovers: secretsIn(`${html} ${url}`) };
}

function otherPrices(page: SavedPage): string[] {
  const { candidates = [] } = readWithNoRule(page);
  return [...new Set(candidates.map(({ price }) => price))];
}

/** A picture's address is often signed for one visitor, so it is enough that there is one. */
function kept(reading: PageReading): object {
  return reading.status === "ok" ? { ...reading, imageUrl: reading.imageUrl !== null } : reading;
}

/** Not the methods, which the next version may change. */
function expectedOf(reading: PageReading): object {
  if (reading.status !== "ok") return { status: reading.status };
  const offers = Object.entries(reading.offers).map(([series, { price, currency, availability }]) => [
    series,
    { price, currency, availability },
  ]);
  return { status: reading.status, title: reading.title, offers: Object.fromEntries(offers) };
}

/** Where a reading departs from the part of one that a fixture expects. */
export function departures(expected: unknown, actual: unknown, path = "reading"): string[] {
  if (typeof expected === "object" && expected !== null && typeof actual === "object" && actual !== null) {
    const entries = [
      ...Object.entries(expected),
      ...(Array.isArray(expected) ? [["length", expected.length] as const] : []),
    ];
    return entries.flatMap(([key, value]) => departures(value, Reflect.get(actual, key), `${path}.${key}`));
  }
  return expected === actual ? [] : [`${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`];
}
