// What publishing, rolling out and rolling back do to a backend's own list of releases.
import { type SiteRule, siteRuleSchema } from "@lowtide/extractors";
import {
  type Catalogue,
  describeIssues,
  FULL_SHARE,
  isSameRule,
  type KnownVersion,
  type Release,
  versionName,
} from "@lowtide/extractors/bundle";
import { Refusal } from "../runtime/refusal.ts";

const KEPT_VERSIONS = 5;

export type RuleChange =
  | { type: "publish"; rule: unknown; share: number }
  /** `target` is a version, or a rule's name for its newest version in use. A share of 0 rolls it back. */
  | { type: "share"; target: string; share: number };

export function parseRule(content: unknown): SiteRule {
  const parsed = siteRuleSchema.safeParse(content);
  if (!parsed.success) throw new Refusal("invalid", `That is not a valid rule. ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export function releaseFor(catalogue: Catalogue, change: RuleChange): Release {
  const { share } = change;
  if (!Number.isInteger(share) || share < 0 || share > FULL_SHARE) {
    throw new Refusal("invalid", "A share is a whole percentage, from 0 to 100.");
  }
  if (change.type === "share") return { rule: findTarget(catalogue, change.target).rule, share };
  const rule = parseRule(change.rule);
  checkName(catalogue, rule);
  const [newest] = catalogue.get(rule.name) ?? [];
  if (newest && rule.version <= newest.rule.version) {
    if (isSameRule(newest.rule, rule)) return { rule, share };
    const message = `${versionName(newest.rule)} already exists. Set "version" to ${newest.rule.version + 1}.`;
    throw new Refusal("conflict", message);
  }
  return { rule, share };
}

/** Old versions are dropped, but never the newest that reads every listing, nor the one to fall back to from it. */
export function withRelease(releases: readonly Release[], release: Release): Release[] {
  const { name, version } = release.rule;
  const versions = [release, ...releases.filter(({ rule }) => rule.name === name && rule.version !== version)];
  versions.sort((one, other) => other.rule.version - one.rule.version);
  const needed = [release, ...versions.filter(({ share }) => share === FULL_SHARE).slice(0, 2)];
  const kept = versions.filter((each, index) => index < KEPT_VERSIONS || needed.includes(each));
  return [...releases.filter(({ rule }) => rule.name !== name), ...kept];
}

function findTarget(catalogue: Catalogue, target: string): KnownVersion {
  const [name = "", version] = target.split("@");
  const versions = catalogue.get(name);
  if (!versions) throw new Refusal("not_found", `There is no rule named "${name}".`);
  const found = versions.find(({ rule, share }) => (version ? versionName(rule) === target : share > 0));
  if (found) return found;
  const names = versions.map(({ rule }) => versionName(rule)).join(", ");
  throw new Refusal(
    "not_found",
    `${version ? `There is no ${target}` : "No version is in use"}. Name one of ${names}.`,
  );
}

function checkName(catalogue: Catalogue, rule: SiteRule): void {
  if (rule.name === "generic") throw new Refusal("invalid", 'The name "generic" belongs to the generic reader.');
  const sites = new Set(rule.marketplaces.map(({ site }) => site));
  for (const { rule: other } of [...catalogue.values()].flat()) {
    const taken = other.name !== rule.name && other.marketplaces.find(({ site }) => sites.has(site));
    if (taken && catalogue.get(rule.name) === undefined) {
      const message = `${taken.site} belongs to the rule "${other.name}". Publish this as a new version of that rule.`;
      throw new Refusal("conflict", message);
    }
  }
}
