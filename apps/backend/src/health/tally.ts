// What checks add to a rule's health. It is counted in memory, so that a check costs no write.
import { hash } from "node:crypto";
import { SERIES, type Series, siteOf } from "@lowtide/shared";
import type { Detection } from "../detect/detect.ts";
import type { Context } from "../runtime/context.ts";
import type { CheckResult } from "../sources/source.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { HealthCount, ListingOutcome } from "../storage/records/rules.ts";
import { SAMPLE_SIZE } from "./judge-health.ts";

export type Counted = Pick<HealthCount, "ruleVersion" | "site" | "observations" | "failures" | "contradictions"> & {
  /** By listing id, oldest first. */
  recent: Map<string, [outcome: ListingOutcome, at: number]>;
  contradicted: Set<string>;
};

/** What was counted since the last flush. */
export interface Tally {
  counts: Map<string, Counted>;
  pending: Map<string, Series[]>;
  /** Something was counted that should not wait for the next ordinary flush. */
  isUrgent: boolean;
}

export interface CountedCheck {
  before: LatestRecord;
  result: CheckResult;
  detection: Detection;
}

const tallies = new WeakMap<Context, Tally>();

/** Begins counting this process's checks afresh, and gives what was counted until now. */
export function takeTally(context: Context): Tally | undefined {
  const taken = tallies.get(context);
  tallies.set(context, { counts: new Map(), pending: new Map(), isUrgent: false });
  return taken;
}

export function isTallyUrgent(context: Context): boolean {
  return tallies.get(context)?.isUrgent === true;
}

export function countCheck(context: Context, { before, result, detection }: CountedCheck): void {
  const tally = tallies.get(context);
  const ruleVersion = result.outcome === "read" ? result.reading.ruleVersion : result.ruleVersion;
  if (!tally || ruleVersion === undefined) return;
  const { record, failure, contradicted } = detection;
  const { listingId, fetchedAt } = record;
  const counted = countedFor(tally, ruleVersion, siteOf(listingId));
  const note = (target: Counted, outcome: ListingOutcome): void => {
    target.recent.delete(listingId);
    target.recent.set(listingId, [outcome, fetchedAt]);
    if (target.recent.size > SAMPLE_SIZE) target.recent.delete(target.recent.keys().next().value as string);
    tally.isUrgent ||= outcome !== "read";
  };

  if (failure) {
    if (failure.reason !== "unreadable") return;
    counted.failures += 1;
    if (before.checkedAt !== null && !before.failure?.count) note(counted, "broke");
    return;
  }
  counted.observations += 1;
  if (contradicted !== undefined) {
    const blamed = countedFor(tally, contradicted, counted.site);
    blamed.contradictions += 1;
    if (blamed.contradicted.size < SAMPLE_SIZE) blamed.contradicted.add(listingId);
    note(blamed, "contradicted");
  } else if (SERIES.every((series) => record.series[series]?.doubtedUntil === undefined)) {
    note(counted, "read");
  }
  const pending = SERIES.filter((series) => record.series[series]?.pending?.unconfirmed);
  if (pending.length > 0) tally.pending.set(listingId, pending);
  tally.isUrgent ||= pending.length > 0;
}

/** Adds what was counted to a stored count. */
export function withCounted(count: HealthCount, counted: Counted): HealthCount {
  const recent = [...counted.recent].map(([id, [outcome, at]]): HealthCount["recent"][0] => [short(id), outcome, at]);
  const replaced = new Set(recent.map(([listing]) => listing));
  return {
    ...count,
    observations: count.observations + counted.observations,
    failures: count.failures + counted.failures,
    contradictions: count.contradictions + counted.contradictions,
    recent: [...count.recent.filter(([listing]) => !replaced.has(listing)), ...recent].slice(-SAMPLE_SIZE),
    contradicted: [...new Set([...count.contradicted, ...[...counted.contradicted].map(short)])].slice(0, SAMPLE_SIZE),
  };
}

function countedFor({ counts }: Tally, ruleVersion: string, site: string): Counted {
  const key = `${ruleVersion} ${site}`;
  let counted = counts.get(key);
  if (!counted) {
    const zeros = { observations: 0, failures: 0, contradictions: 0 };
    counted = { ruleVersion, site, ...zeros, recent: new Map(), contradicted: new Set() };
    counts.set(key, counted);
  }
  return counted;
}

function short(listingId: string): string {
  return hash("sha256", listingId, "base64url").slice(0, 6);
}
