import type { Listing } from "../../storage/records/listings.ts";
import type { PageReader } from "../source.ts";
import type { PageHints } from "./hints.ts";
import type { Visit } from "./visit.ts";

/** One check of one listing, as its steps see it. */
export interface PageCheck {
  listing: Listing;
  /** The methods that a suspect price came from. */
  verify?: { methods: string[] };
  explain?: boolean;
  /** What was known when the check began. */
  hints: PageHints;
  /** Now and then a check takes no short cut, to learn whether the short cuts still hold. */
  review: boolean;
  visit: Visit;
  readPage: PageReader;
  now: () => number;
}
