import type { SourceHints } from "../../storage/records/listings.ts";

/** What a page check remembers of a listing. Each change is a write, so none of it moves with every check. */
export type PageHints = {
  /** The reader's version when the rest was learned. */
  reader?: string;
  /** The listing id of the address that the link redirects to, once that proved to be the same product. */
  movedTo?: string;
  /** The price appeared only after the page's scripts ran. */
  rendered?: true;

  /** The platform whose JSON is read in place of the page, or `none` when it was tried and is of no use. */
  platform?: string;
  jsonUrl?: string;
  /** For JSON that names no currency: the page's, and the price at which that was last seen. */
  currency?: string;
  price?: string;

  etag?: string;
  lastModified?: string;
  /** The reading of the page that those validators name, as JSON. */
  reading?: string;
  /** The shop once kept a validator although the offers had changed. */
  falseValidators?: true;
};

/** What another version of the reader learned about prices is forgotten. */
export function hintsFor(stored: PageHints = {}, reader?: string): PageHints {
  const { movedTo, rendered, falseValidators } = stored;
  return stored.reader === reader ? stored : { movedTo, rendered, falseValidators };
}

export function toStored(hints: PageHints, reader?: string): SourceHints {
  const entries = Object.entries({ ...hints, reader: hints.platform || hints.reading ? reader : undefined });
  return Object.fromEntries(entries.filter((entry): entry is [string, string | true] => entry[1] !== undefined));
}
