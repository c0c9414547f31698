// The rules that read pages here are the backend's: the bundled ones, under those that it publishes.
import { findShop, type ListingLink, type Rules } from "@lowtide/extractors";
import {
  BUNDLE_ORIGINS,
  catalogueOf,
  judgeBundle,
  linkRules,
  type ServedRules,
  versionName,
  versionsFor,
} from "@lowtide/extractors/bundle";
import { siteOf } from "@lowtide/shared";
import type { HeldRules } from "../store.ts";
import { verifyBundle } from "./signing.ts";

export interface RulesInForce {
  links: Rules;
  /** The one rule that reads a listing's page, or none for the generic reader. */
  forPage(listing: ListingLink): Rules;
}

/** With nothing held, the served keys are pinned. A refused bundle leaves the last good one. */
export function withServed(held: HeldRules | null, served: ServedRules): HeldRules {
  const keys = held?.keys ?? served.keys;
  const bundles = { ...held?.bundles };
  for (const origin of BUNDLE_ORIGINS) {
    const heldSerial = bundles[origin]?.serial ?? 0;
    const verdict = judgeBundle(served.bundles[origin], { keys, verify: verifyBundle, heldSerial });
    if (verdict.outcome === "accepted") bundles[origin] = verdict.bundle;
  }
  return { keys, bundles, quarantined: served.quarantined };
}

export function inForce(held: HeldRules | null): RulesInForce {
  const catalogue = catalogueOf({ own: held?.bundles.own?.releases, feed: held?.bundles.feed?.releases });
  const links = linkRules(catalogue);
  return {
    links,
    forPage({ id, url }) {
      const off = (held?.quarantined ?? []).filter(({ site }) => site === siteOf(id)).map((one) => one.ruleVersion);
      const versions = versionsFor(catalogue.get(findShop(new URL(url), links)?.rule.name ?? "") ?? [], id);
      const sound = versions.find(({ rule }) => !off.includes(versionName(rule)));
      return sound ? [sound.rule] : [];
    },
  };
}
