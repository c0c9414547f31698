import { FULL_SHARE, type KnownVersion, versionName } from "@lowtide/extractors/bundle";
import type { StoredRules } from "./rule-store.ts";

export interface RuleLine {
  name: string;
  title: string;
  sites: string[];
  /** Newest first. */
  versions: VersionLine[];
}

interface VersionLine extends Pick<KnownVersion, "origin" | "share"> {
  ruleVersion: string;
  status: "current" | "trial" | "superseded" | "rolled_back";
  quarantinedAt: string[];
}

export function listRules({ catalogue, state }: StoredRules): RuleLine[] {
  return [...catalogue].map(([name, versions]) => {
    const { title, marketplaces } = (versions[0] as KnownVersion).rule;
    const currentAt = versions.findIndex(({ share }) => share === FULL_SHARE);
    const lines = versions.map(({ rule, origin, share }, index): VersionLine => {
      const ruleVersion = versionName(rule);
      const inUse = index === currentAt ? "current" : currentAt < 0 || index < currentAt ? "trial" : "superseded";
      const quarantines = state.quarantines.filter((entry) => entry.ruleVersion === ruleVersion);
      const quarantinedAt = quarantines.map(({ site }) => site);
      return { ruleVersion, origin, share, status: share === 0 ? "rolled_back" : inUse, quarantinedAt };
    });
    return { name, title, sites: [...new Set(marketplaces.map(({ site }) => site))], versions: lines };
  });
}
