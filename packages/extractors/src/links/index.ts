export type { LinkReading, ListingLink } from "../reading.ts";
export { BUNDLED_RULES } from "../rules/bundled-rules.ts";
export type { Rules, SiteRule } from "../rules/rule-schema.ts";
export { findShop, ruleForSite } from "./find-marketplace.ts";
export { readLink } from "./read-link.ts";
export { listingFromId } from "./site-listing.ts";
