// How much an install's word is worth, and which of its reports are worth a check.
import { DAY, MINUTE, SECOND } from "@lowtide/shared";
import type { Report } from "@lowtide/shared/reports";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Install, OpenReport } from "../storage/records/reports.ts";

/** Reports cause at most one check of a listing in this time. It is also a new install's wait between checks. */
export const REPORT_INTERVAL = 10 * MINUTE;
export const SHORTEST_WAIT = 10 * SECOND;
const LONGEST_WAIT = 7 * DAY;
/** Past this many verdicts both counts are halved, so that an old record excuses no new run of false reports. */
const MOST_VERDICTS = 20;
/** A later change says nothing of what the page showed at the time. */
const VERDICT_WINDOW = 15 * MINUTE;
const MOST_OPEN = 5;

type Standing = Pick<Install, "confirmed" | "contradicted" | "askedAt" | "open">;

export const NEW_STANDING: Standing = { confirmed: 0, contradicted: 0, askedAt: 0, open: [] };

/** The time that an install waits between the checks that it causes. */
function waitBetweenChecks({ confirmed, contradicted }: Pick<Install, "confirmed" | "contradicted">): number {
  const wait = REPORT_INTERVAL * ((contradicted + 1) / (confirmed + 1)) ** 2;
  return Math.min(LONGEST_WAIT, Math.max(SHORTEST_WAIT, wait));
}

export function isWorthACheck(report: Report, record: LatestRecord, now: number): boolean {
  if (record.requestedAt !== undefined) return false;
  if (record.currency !== null && record.currency !== report.currency) return false;
  if (hasRead(record, report)) return false;
  // What a fresh check did not find is this visitor's own price, or is on a shop that refuses us.
  const isFresh = now - record.fetchedAt < REPORT_INTERVAL;
  return !(isFresh && (record.failure || (report.context.signedIn && record.checkedAt !== null)));
}

function hasRead(record: LatestRecord, { series, priceMinor }: Pick<Report, "series" | "priceMinor">): boolean {
  const latest = record.series[series];
  return (latest?.priceMinor === priceMinor && latest.gap === null) || latest?.pending?.priceMinor === priceMinor;
}

function verdictOn(
  open: OpenReport,
  record: LatestRecord | undefined,
): "confirmed" | "contradicted" | "waiting" | "unknown" {
  if (!record || record.rebuilt) return "unknown";
  if ((record.checkedAt ?? 0) < open.at) return record.requestedAt === undefined ? "unknown" : "waiting";
  if (hasRead(record, open)) return "confirmed";
  return (record.series[open.series]?.changedAt ?? 0) > open.at + VERDICT_WINDOW ? "unknown" : "contradicted";
}

/** Counts the open reports whose checks have ended. `records` are their listings', in the same order. */
export function withVerdicts<Known extends Standing>(install: Known, records: (LatestRecord | undefined)[]): Known {
  const verdicts = install.open.map((open, index) => verdictOn(open, records[index]));
  const confirmed = install.confirmed + verdicts.filter((verdict) => verdict === "confirmed").length;
  const contradicted = install.contradicted + verdicts.filter((verdict) => verdict === "contradicted").length;
  const kept = confirmed + contradicted > MOST_VERDICTS ? 0.5 : 1;
  const open = install.open.filter((_, index) => verdicts[index] === "waiting");
  return { ...install, confirmed: confirmed * kept, contradicted: contradicted * kept, open };
}

export function mayAskForCheck(install: Standing, now: number): boolean {
  return install.open.length < MOST_OPEN && now - install.askedAt >= waitBetweenChecks(install);
}
