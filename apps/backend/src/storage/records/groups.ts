/** Listings that a user takes to be one product. */
export interface Group {
  userId: string;
  id: string;
  name: string;
  listingIds: string[];
  /** The currency to compare in. Absent: the one that most of its listings have. */
  currency?: string;
  revision: number;
}

export interface ExchangeRates {
  source: "ecb";
  /** The day that they were published for, as 2030-01-31. */
  date: string;
  /** Units for one euro, as decimal strings, by currency. */
  perEuro: Record<string, string>;
  fetchedAt: number;
}
