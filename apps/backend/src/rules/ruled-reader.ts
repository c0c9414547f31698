import { BUNDLED_RULES, type PageReading, type SiteRule } from "@lowtide/extractors";
import { lacksSecondMethod, withEvidence } from "../sources/evidence.ts";
import { createPageReader } from "../sources/page-reader.ts";
import type { PageReader } from "../sources/source.ts";
import type { Listing } from "../storage/records/listings.ts";
import type { RuleBook } from "./rule-book.ts";
import { idsOfLink, linkId, only, planReading, type RulesInForce } from "./rules-in-force.ts";

/** Reads each listing's page with the rule version in force for it, and with its pick. */
export function createRuledReader(book: RuleBook): PageReader & { close(): Promise<void> } {
  const byRule = createPageReader({
    async rulesFor(listing) {
      const { rule } = planReading(await book.current(), listing);
      // The threads have the bundled rules already, with their selectors compiled.
      return { rules: rule && BUNDLED_RULES.includes(rule) ? undefined : only(rule), pick: listing.pick };
    },
  });

  const read: PageReader = async (page) => {
    const { listing, verify } = page;
    const rules = await book.current();
    const readWith = async (rule?: SiteRule | null): Promise<PageReading> =>
      asListing(await byRule({ ...page, rules: rule === undefined ? undefined : only(rule) }), listing, rules);
    const reading = await readWith();
    if (!verify && rules.state.quarantines.length === 0) return reading;
    const { rule, previous, isFallback, hasCollapsed } = planReading(rules, listing);
    if (hasCollapsed && reading.status === "unreadable") return ifSure(await readWith(null));
    if (isFallback && !rule) return ifSure(reading);
    if (!verify || !previous || reading.status !== "ok" || !lacksSecondMethod(reading, verify.methods)) return reading;
    const earlier = await readWith(previous);
    return earlier.status === "ok" ? withEvidence(reading, earlier) : reading;
  };

  return Object.assign(read, { version: byRule.version, close: byRule.close });
}

/** A shop that needed a rule is no place for the generic reader to guess. */
function ifSure(reading: PageReading): PageReading {
  if (reading.status !== "ok" || !reading.unsure) return reading;
  const reason = "This shop's rule is quarantined, and without it the price cannot be told for sure.";
  return { status: "unreadable", reason, ruleVersion: reading.ruleVersion, candidates: reading.candidates };
}

/** The link's id under another version's patterns is still the same product. */
function asListing(reading: PageReading, { id, url }: Listing, rules: RulesInForce): PageReading {
  if (reading.status !== "ok" || reading.listingId === id) return reading;
  const ids = idsOfLink(rules, url);
  if (!ids.includes(reading.listingId)) return reading;
  // An address that is not the listing's own is where a redirect led, which sources know by its bundled id.
  return { ...reading, listingId: ids.includes(id) ? id : (linkId(url, BUNDLED_RULES) ?? reading.listingId) };
}
