import { SECOND } from "@lowtide/shared";
import { staleSince } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import { requestCheck } from "../schedule/request-check.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import { type OfferFacts, sharedFacts } from "./offer-facts.ts";
import type { Judged } from "./plan-messages.ts";
import { mayRepeat, repeatFinder } from "./repeats.ts";
import { verdictOn } from "./verdict.ts";

const FAN_OUT_CHECK_INTERVAL = 30 * SECOND;

export interface JudgedAlert extends Judged {
  record: WatchRecord | undefined;
  facts: OfferFacts;
}

export type JudgeAlerts = (alerts: Alert[]) => Promise<JudgedAlert[]>;

/** Reads what the check before sending needs, for the alerts of one outbox entry, and asks for the checks that they need. */
export function alertJudge(context: Context, { fanOut }: { fanOut: boolean }): JudgeAlerts {
  const { watches, watchRecords } = context.storage.tables;
  const readFacts = sharedFacts(context);
  const findRepeated = repeatFinder(context);
  const asked = new Set<string>();

  return async (alerts) => {
    // Prices come first: a record read after them is at least as new as what the matcher had then.
    const facts = await Promise.all(alerts.map(readFacts));
    const doubted = alerts.filter((alert, index) => mayRepeat(alert, facts[index] as OfferFacts));
    const [watchRows, records, repeated] = await Promise.all([
      watches.getMany(alerts.map(({ userId, watchId }) => ({ userId, id: watchId }))),
      watchRecords.getMany(alerts),
      Promise.all(doubted.map(async (alert) => [alert, await findRepeated(alert)] as const)).then(
        (found) => new Map(found),
      ),
    ]);
    const now = context.now();
    const toCheck: string[] = [];
    const judged = alerts.map((alert, index): JudgedAlert => {
      const known = { alert, watch: watchRows[index], record: records[index], facts: facts[index] as OfferFacts };
      const { latest, matchedUpTo } = known.facts;
      const verdict = verdictOn({ ...known, latest, matchedUpTo, repeated: repeated.get(alert) }, now);
      const isStale = verdict.action === "hold" && verdict.cause === "stale";
      const isWanted = isStale
        ? isUntriedSinceStale(latest, alert, now)
        : fanOut && now - latest.fetchedAt > FAN_OUT_CHECK_INTERVAL;
      if (isWanted && latest.requestedAt === undefined && !asked.has(alert.listingId)) {
        asked.add(alert.listingId);
        toCheck.push(alert.listingId);
      }
      return { ...known, verdict };
    });
    if (toCheck.length > 0) await requestCheck(context, toCheck, ({ requestedAt }) => requestedAt === undefined);
    return judged;
  };
}

/** Once a check has been tried and has not helped, the scheduler's own retries take over. */
function isUntriedSinceStale(latest: LatestRecord, alert: Alert, now: number): boolean {
  if (latest.rebuilt) return latest.failure === undefined;
  const since = staleSince(latest, alert.series, now);
  return since !== undefined && latest.fetchedAt < since;
}
