import { FULL_SHARE } from "@lowtide/extractors/bundle";
import { loadRules, type StoredRules } from "../rules/rule-store.ts";
import { findVersion, quarantineOf } from "../rules/rules-in-force.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Sweep } from "../storage/records/rules.ts";
import { startSweep } from "./sweeps.ts";

export interface VersionRetraction {
  ruleVersion: string;
  /** Absent: all of the rule's sites. */
  site?: string;
  /** The time from which its points were wrong. Absent: always. */
  from?: number;
  /** Undoes a retraction. */
  restore?: boolean;
}

/** Starts the sweep that retracts the points that a rule version read. */
export async function retractVersion(context: Context, request: VersionRetraction): Promise<Sweep> {
  const { ruleVersion, site, from = 0, restore } = request;
  const rules = await loadRules(context);
  const rule = findVersion(rules, ruleVersion)?.rule;
  // The generic reader, and a version that was dropped long ago, have no list of sites.
  const sites = site ? [site] : rule?.marketplaces.map((marketplace) => marketplace.site);
  if (!sites) throw new Refusal("invalid", `${ruleVersion} is no known version of a rule, so name its site as well.`);
  const reading = restore ? undefined : sites.find((each) => isInUse(rules, ruleVersion, each));
  if (reading) {
    const message = `${ruleVersion} still reads ${reading}, and would bring its prices back. Roll it back or replace it first.`;
    throw new Refusal("conflict", message);
  }
  const task = { sites: [...new Set(sites)], ruleVersion, from, before: context.now() + 1 };
  return startSweep(context, { type: restore ? "restore" : "retract", ...task });
}

function isInUse(rules: StoredRules, ruleVersion: string, site: string): boolean {
  const version = findVersion(rules, ruleVersion);
  const sound = (rules.catalogue.get(version?.rule.name ?? "") ?? []).filter(
    ({ rule, share }) => share > 0 && !quarantineOf(rules, rule, site),
  );
  const place = version ? sound.indexOf(version) : -1;
  return place >= 0 && !sound.slice(0, place).some(({ share }) => share === FULL_SHARE);
}

/** Restores exactly the span that a retraction covered. */
export async function undoRetraction(context: Context, id: string): Promise<Sweep> {
  const task = (await context.storage.tables.sweeps.get({ list: "all", id }))?.task;
  if (task?.type !== "retract") throw new Refusal("not_found", "There was no such retraction this week.");
  return startSweep(context, { ...task, type: "restore" });
}
