// Which version of a rule reads which listing.
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { BUNDLED_RULES } from "../rules/bundled-rules.ts";
import { type Rules, type SiteRule, siteRuleSchema } from "../rules/rule-schema.ts";
import { BUNDLE_ORIGINS, type BundleOrigin, FULL_SHARE, type Release } from "./bundle-format.ts";

export interface KnownVersion extends Release {
  origin: "bundled" | BundleOrigin;
}

/** Every known version by its rule's name, newest first. Of two rules for one site, the earlier one has it. */
export type Catalogue = ReadonlyMap<string, readonly KnownVersion[]>;

/** As readings and change points name it. */
export function versionName({ name, version }: SiteRule): string {
  return `${name}@${version}`;
}

export function isSameRule(one: SiteRule, other: SiteRule): boolean {
  // Parsing puts the fields in one order.
  return JSON.stringify(siteRuleSchema.parse(one)) === JSON.stringify(siteRuleSchema.parse(other));
}

export function catalogueOf(
  published: Partial<Record<BundleOrigin, readonly Release[]>>,
  bundled: Rules = BUNDLED_RULES,
): Catalogue {
  const catalogue = new Map<string, KnownVersion[]>();
  for (const rule of bundled) catalogue.set(rule.name, [{ rule, share: FULL_SHARE, origin: "bundled" }]);
  for (const origin of BUNDLE_ORIGINS) {
    for (const { rule, share } of published[origin] ?? []) {
      const versions = catalogue.get(rule.name) ?? [];
      const namesake = versions.find((known) => known.rule.version === rule.version);
      // A number is never published twice, so a namesake that differs came later, with an upgrade or from the feed.
      if (!namesake) versions.push({ rule, share, origin });
      else if (isSameRule(namesake.rule, rule)) namesake.share = share;
      versions.sort((one, other) => other.rule.version - one.rule.version);
      catalogue.set(rule.name, versions);
    }
  }
  return catalogue;
}

/** The rules to read links with. A trial has no say, so that a link's listing does not hang on its share. */
export function linkRules(catalogue: Catalogue): Rules {
  return [...catalogue.values()].flatMap((versions) => versions.find(({ share }) => share === FULL_SHARE)?.rule ?? []);
}

/** The versions that may read a listing, best first. A listing stays on its side of a share, and a growing share keeps it. */
export function versionsFor(versions: readonly KnownVersion[], listingId: string): KnownVersion[] {
  return versions.filter(({ rule, share }) => share === FULL_SHARE || (share > 0 && lot(rule, listingId) < share));
}

function lot(rule: SiteRule, listingId: string): number {
  const [high = 0, low = 0] = sha256(utf8ToBytes(`${versionName(rule)} ${listingId}`));
  return ((high * 256 + low) / 65_536) * FULL_SHARE;
}
