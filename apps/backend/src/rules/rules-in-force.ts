// What reads a link or a listing, given the stored bundles and quarantines.
import { findShop, type Rules, readLink, type SiteRule } from "@lowtide/extractors";
import { type KnownVersion, linkRules, versionName, versionsFor } from "@lowtide/extractors/bundle";
import { siteOf } from "@lowtide/shared";
import type { Listing } from "../storage/records/listings.ts";
import type { Quarantine } from "../storage/records/rules.ts";
import type { StoredRules } from "./rule-store.ts";

export interface RulesInForce extends StoredRules {
  /** For reading links. */
  links: Rules;
  /** Every known version, to find the rule of a page whatever its share. */
  known: Rules;
}

export interface ReadingPlan {
  /** Null for the generic reader. */
  rule: SiteRule | null;
  /** The good version before it, whose other methods can bear out a suspect price. */
  previous?: SiteRule;
  /** The version that would read the listing is quarantined. */
  isFallback: boolean;
  /** The generic reader takes over wherever `rule` fails. */
  hasCollapsed: boolean;
}

const lists = new WeakMap<SiteRule, Rules>();
const NO_RULES: Rules = [];

export function inForce(stored: StoredRules): RulesInForce {
  const known = [...stored.catalogue.values()].flat().map(({ rule }) => rule);
  return { ...stored, links: linkRules(stored.catalogue), known };
}

/** Always the same list for a rule, since the reader keeps an index for each list. */
export function only(rule: SiteRule | null): Rules {
  return rule ? lists.getOrInsertComputed(rule, () => [rule]) : NO_RULES;
}

export function quarantineOf({ state }: StoredRules, rule: SiteRule, site: string): Quarantine | undefined {
  return state.quarantines.find((entry) => entry.site === site && entry.ruleVersion === versionName(rule));
}

export function findVersion({ catalogue }: StoredRules, ruleVersion: string): KnownVersion | undefined {
  return catalogue.get(ruleVersion.split("@")[0] ?? "")?.find(({ rule }) => versionName(rule) === ruleVersion);
}

export function planReading(rules: RulesInForce, listing: Pick<Listing, "id" | "url">): ReadingPlan {
  // A listing that the generic reader took may have a link that the rule knows nothing of.
  const versions = versionsFor(versionsAt(rules, listing.url), listing.id)
    .map(({ rule }) => rule)
    .filter((rule) => linkId(listing.url, only(rule)) !== undefined);
  const causes = versions.map((rule) => quarantineOf(rules, rule, siteOf(listing.id))?.cause);
  const isFallback = causes[0] !== undefined;
  const [sound, previous] = versions.filter((_, index) => causes[index] === undefined);
  if (sound) return { rule: sound, previous, isFallback, hasCollapsed: false };
  // A version that only fails does no harm by trying, and so a shop's passing trouble ends by itself.
  const collapsed = versions[causes.indexOf("collapsed")];
  return { rule: collapsed ?? null, isFallback, hasCollapsed: collapsed !== undefined };
}

/** Every version of the rule that covers an address, newest first. */
export function versionsAt({ catalogue, known }: RulesInForce, url: string): readonly KnownVersion[] {
  return catalogue.get(findShop(new URL(url), known)?.rule.name ?? "") ?? [];
}

/** The ids that a link has with no rule, and under each version of its site's. `text` is the link as it was pasted. */
export function idsOfLink(rules: RulesInForce, url: string, text = url): string[] {
  return [null, ...versionsAt(rules, url).map(({ rule }) => rule)].flatMap((rule) => linkId(text, only(rule)) ?? []);
}

export function linkId(text: string, rules: Rules): string | undefined {
  const link = readLink(text, rules);
  return link.kind === "listing" ? link.listing.id : undefined;
}
