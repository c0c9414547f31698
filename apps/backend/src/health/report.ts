import { readRuleState } from "../rules/rule-store.ts";
import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { Quarantine } from "../storage/records/rules.ts";
import { countSortKey, hourOf } from "./health-keeper.ts";

const MOST_LINES = 500;

export interface HealthLine {
  site: string;
  ruleVersion: string;
  observations: number;
  /** Pages that it could not read. */
  failures: number;
  contradictions: number;
  /** From 0 to 1, or null with nothing counted. */
  successRate: number | null;
  contradictionRate: number | null;
  quarantine: Quarantine | null;
}

/** By site and rule version, for this hour and the `hours` − 1 before it. The worst come first. */
export async function reportHealth(context: Context, hours: number): Promise<HealthLine[]> {
  const lines = new Map<string, HealthLine>();
  const lineFor = ({ site, ruleVersion }: Pick<HealthLine, "site" | "ruleVersion">): HealthLine => {
    const figures = { observations: 0, failures: 0, contradictions: 0, successRate: null, contradictionRate: null };
    const line = lines.get(`${site} ${ruleVersion}`) ?? { site, ruleVersion, ...figures, quarantine: null };
    lines.set(`${site} ${ruleVersion}`, line);
    return line;
  };
  for (const quarantine of (await readRuleState(context)).quarantines) lineFor(quarantine).quarantine = quarantine;
  for (let back = 0; back < hours; back += 1) {
    const partition = { hour: hourOf(context.now()) - back };
    for await (const page of rangePages(context.storage.tables.healthCounts, partition, { sortKey: countSortKey })) {
      for (const count of page) {
        const line = lineFor(count);
        line.observations += count.observations;
        line.failures += count.failures;
        line.contradictions += count.contradictions;
        line.successRate = ratio(line.observations, line.observations + line.failures);
        line.contradictionRate = ratio(line.contradictions, line.observations);
      }
    }
  }
  return [...lines.values()].sort(worstFirst).slice(0, MOST_LINES);
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? Math.min(1, part / whole) : null;
}

function worstFirst(one: HealthLine, other: HealthLine): number {
  return (
    Number(other.quarantine !== null) - Number(one.quarantine !== null) ||
    other.failures + other.contradictions - (one.failures + one.contradictions) ||
    other.observations - one.observations
  );
}
