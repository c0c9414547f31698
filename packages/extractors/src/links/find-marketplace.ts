import { BUNDLED_RULES } from "../rules/bundled-rules.ts";
import type { Marketplace, Rules, SiteRule } from "../rules/rule-schema.ts";

export interface Shop {
  rule: SiteRule;
  marketplace: Marketplace;
}

const indexes = new WeakMap<Rules, Map<string, Shop[]>>();

export function shopsOfSite(site: string, rules: Rules): Shop[] {
  let index = indexes.get(rules);
  if (!index) {
    index = new Map();
    for (const rule of rules) {
      const mirrors = Object.entries(rule.links.mirrors ?? {});
      for (const marketplace of rule.marketplaces) {
        const hosts = mirrors.filter(([, target]) => target === marketplace.site).map(([mirror]) => mirror);
        for (const host of [marketplace.site, ...hosts]) {
          index.set(host, [...(index.get(host) ?? []), { rule, marketplace }]);
        }
      }
    }
    indexes.set(rules, index);
  }
  return index.get(site) ?? [];
}

/** The rule for the site part of a listing id, such as `amazon.de`. */
export function ruleForSite(site: string, rules: Rules = BUNDLED_RULES): SiteRule | null {
  return shopsOfSite(site, rules)[0]?.rule ?? null;
}

/** A rule covers its sites' subdomains too: `m.`, `smile.`, `benl.`. */
export function findShop(url: URL, rules: Rules): Shop | null {
  const labels = hostOf(url).split(".");
  const section = url.pathname.split("/")[1]?.toLowerCase();
  for (let dropped = 0; dropped < labels.length; dropped++) {
    const shops = shopsOfSite(labels.slice(dropped).join("."), rules);
    if (shops.length > 0) return shops.find(({ marketplace }) => (marketplace.section ?? section) === section) ?? null;
  }
  return null;
}

export function hostOf(url: URL): string {
  return url.host.replace(/^www\.(?=.*\.)/, "").replace(/\.(?=:|$)/, "");
}
