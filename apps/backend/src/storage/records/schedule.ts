/** While it lasts, listings are worth `boost` times as much. */
export interface Sale {
  id: string;
  name: string;
  /** Empty: every site. */
  sites: string[];
  from: number;
  until: number;
  boost: number;
}

/** How far intervals are stretched to fit a rate. No interval is under `scale` ÷ √value, or over `longest`. */
export interface Pace {
  scale: number;
  longest: number;
}

/** A site that has refused every check for an hour or more. */
export interface Block {
  site: string;
  since: number;
  detail: string;
  /** Each of its watchers has had a notice. */
  told?: boolean;
}

/** A source's `Retry-After`, as it was given at that time. */
export interface Pause {
  source: string;
  at: number;
  until: number;
}

/** All that intervals depend on, beyond a listing's own record. There is one, and every process reads it. */
export interface Policy {
  name: "current";
  sales: Sale[];
  blocks: Block[];
  /** Kept here as well as in the token buckets, which a restart loses. */
  pauses?: Pause[];
  /** What the global budget asks of every site. */
  pace: Pace;
  /** The sites whose own source asks for more than that. */
  sitePaces: Record<string, Pace>;
  revision: number;
}

/** A watch that its user has marked, kept by listing so that the scheduler can count them. */
export interface Favourite {
  listingId: string;
  watchId: string;
}
