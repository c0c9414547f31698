import { staffIds } from "../accounts/staff.ts";
import { tell } from "../notify/notices.ts";
import { changeRuleState, loadRules, readRuleState } from "../rules/rule-store.ts";
import { findVersion, quarantineOf } from "../rules/rules-in-force.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Quarantine } from "../storage/records/rules.ts";
import { startSweep } from "./sweeps.ts";

type Place = Pick<Quarantine, "ruleVersion" | "site">;

function isAt(entry: Quarantine, { ruleVersion, site }: Place): boolean {
  return entry.ruleVersion === ruleVersion && entry.site === site;
}

/** A version that was only failing can still turn out to be wrong, but not the reverse. */
export function quarantine(context: Context, found: Omit<Quarantine, "at">): Promise<void> {
  return changeRuleState(context, (state) => {
    const known = state.quarantines.find((entry) => isAt(entry, found));
    if (known && (known.cause === found.cause || known.cause === "contradicted")) return undefined;
    const others = state.quarantines.filter((entry) => entry !== known);
    return { ...state, quarantines: [...others, { ...found, at: context.now() }] };
  });
}

/** With no site, at every site. Gives the sites. */
export async function liftQuarantine(context: Context, ruleVersion: string, site?: string): Promise<string[]> {
  let sites: string[] = [];
  await changeRuleState(context, (state) => {
    const lifted = state.quarantines.filter((entry) => isAt(entry, { ruleVersion, site: site ?? entry.site }));
    sites = lifted.map((entry) => entry.site);
    if (sites.length === 0) {
      throw new Refusal("not_found", `${ruleVersion} is not quarantined${site ? ` at ${site}` : ""}.`);
    }
    const lifts = { ...state.lifts, [ruleVersion]: (state.lifts[ruleVersion] ?? 0) + 1 };
    return { ...state, lifts, quarantines: state.quarantines.filter((entry) => !lifted.includes(entry)) };
  });
  await startSweep(context, { type: "recheck", sites });
  return sites;
}

/** Tells maintainers of new quarantines, once for each version, and has the fallback read the listings that suffered. */
export async function announceQuarantines(context: Context): Promise<void> {
  const { quarantines, lifts } = await readRuleState(context);
  for (const entry of quarantines.filter(({ announced }) => !announced)) {
    const { ruleVersion, site, evidence } = entry;
    const notice = {
      cause: ["quarantine", ruleVersion, lifts[ruleVersion] ?? 0],
      title: `The rule ${ruleVersion} is quarantined at ${site}`,
      text: `${evidence} The site now falls back to ${await fallbackFor(context, entry)}. Publish a mended version, or lift the quarantine, on the operator's pages or with "lowtide health".`,
    };
    for (const userId of await staffIds(context, "maintainer")) await tell(context, userId, notice);
    await startSweep(context, { type: "recheck", sites: [site] });
    await changeRuleState(context, (state) => ({
      ...state,
      quarantines: state.quarantines.map((each) =>
        isAt(each, entry) && each.at === entry.at ? { ...each, announced: true } : each,
      ),
    }));
  }
}

async function fallbackFor(context: Context, { ruleVersion, site }: Place): Promise<string> {
  const rules = await loadRules(context);
  const versions = rules.catalogue.get(findVersion(rules, ruleVersion)?.rule.name ?? "") ?? [];
  const good = versions.find(({ rule, share }) => share > 0 && !quarantineOf(rules, rule, site));
  return good ? `version ${good.rule.version}` : "the generic reader";
}
