// Stores a checker's counts, and quarantines a rule version that they show to be bad.
import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import type { RuleBook } from "../rules/rule-book.ts";
import { findVersion, quarantineOf } from "../rules/rules-in-force.ts";
import type { Context } from "../runtime/context.ts";
import { newId } from "../runtime/ids.ts";
import type { Worker } from "../runtime/worker.ts";
import { wholeRange } from "../storage/access.ts";
import type { HealthCount } from "../storage/records/rules.ts";
import { judgeHealth, lastOutcomes, SAMPLE_SIZE } from "./judge-health.ts";
import { markPending } from "./pending-prices.ts";
import { quarantine } from "./quarantine.ts";
import { type Counted, isTallyUrgent, takeTally, withCounted } from "./tally.ts";

const FLUSH_INTERVAL = MINUTE;
const URGENT_INTERVAL = 2 * SECOND;
export const HOURS_KEPT = 24;

export function hourOf(time: number): number {
  return Math.floor(time / HOUR);
}

export function countSortKey({ ruleVersion, site, writer, round }: HealthCount): (string | number)[] {
  return [ruleVersion, site, writer, round];
}

export function createHealthKeeper(context: Context, book: RuleBook): Worker {
  const { healthCounts } = context.storage.tables;
  const writer = newId(context.now());
  /** This hour's rows. They have no other writer, so none is ever read back. */
  let own = { hour: 0, counts: new Map<string, HealthCount>() };
  let flushedAt = 0;
  takeTally(context);

  async function flush(): Promise<void> {
    const rules = await book.current();
    const tally = takeTally(context);
    if (!tally) return;
    flushedAt = context.now();
    const hour = hourOf(flushedAt);
    if (own.hour !== hour) own = { hour, counts: new Map() };
    const add = ([name, counted]: [string, Counted]): HealthCount => {
      const { ruleVersion, site } = counted;
      const round = rules.state.lifts[ruleVersion] ?? 0;
      const key = { hour, ruleVersion, site, writer, round, expiresAt: (hour + 1) * HOUR + DAY };
      const blank = { ...key, observations: 0, failures: 0, contradictions: 0, recent: [], contradicted: [] };
      const count = withCounted(own.counts.get(`${name} ${round}`) ?? blank, counted);
      own.counts.set(`${name} ${round}`, count);
      return count;
    };
    const changed = [...tally.counts].map(add);
    await Promise.all([healthCounts.put(changed), markPending(context, tally.pending)]);
    for (const count of changed) {
      const version = findVersion(rules, count.ruleVersion);
      const isTroubled = count.contradictions > 0 || count.recent.some(([, outcome]) => outcome === "broke");
      if (!version || !isTroubled || quarantineOf(rules, version.rule, count.site)?.cause === "contradicted") continue;
      const finding = judgeHealth(await countsLike(count), hour);
      if (finding) await quarantine(context, { ruleVersion: count.ruleVersion, site: count.site, ...finding });
    }
  }

  /** Every process's counts of this and the last hour, and of as many earlier hours as it takes to fill a sample. */
  async function countsLike({ hour, ruleVersion, site, round }: HealthCount): Promise<HealthCount[]> {
    const range = { atLeast: [ruleVersion, site], atMost: [ruleVersion, site], sortKey: countSortKey };
    const counts: HealthCount[] = [];
    for (let back = 0; back < HOURS_KEPT && (back < 2 || lastOutcomes(counts).length < SAMPLE_SIZE); back += 1) {
      const rows = await wholeRange(healthCounts, { hour: hour - back }, range);
      counts.push(...rows.filter((count) => count.round === round));
    }
    return counts;
  }

  return {
    async step() {
      if (isTallyUrgent(context) || Math.abs(context.now() - flushedAt) >= FLUSH_INTERVAL) await flush();
      return URGENT_INTERVAL;
    },
    settled: () => flush().catch((error) => context.logger.warn({ err: error }, "The last health counts were lost")),
  };
}
