// Reads one partition of the listing log. Each series goes at its own pace, so a large crossing holds up no other.
import type { Lease } from "../runtime/cluster/share-work.ts";
import type { Context } from "../runtime/context.ts";
import { isHopeless, keepDeadLetter } from "../runtime/dead-letters.ts";
import { POLL_INTERVAL, Tasks, type Worker } from "../runtime/worker.ts";
import type { LogEntry } from "../storage/records/log-events.ts";
import { applyEntries, createBatcher, skipEntry } from "./apply-entries.ts";

const READ_SIZE = 1000;
const MOST_IN_HAND = 20_000;

interface Backlog {
  key: string;
  entries: LogEntry[];
  /** Outages do not count. */
  failures: number;
  /** 0 unless the last try failed. */
  retryAt: number;
}

export function createMatcher(context: Context, { shard: partition, signal }: Lease): Worker {
  const { log } = context.storage;
  const tasks = new Tasks();
  const shared = createBatcher(context);
  const backlogs = new Map<string, Backlog>();
  const failed = new Set<Backlog>();
  /** In the order that they were read, so the first is the oldest. */
  const unapplied = new Set<number>();
  let readUpTo = 0;
  let trimmedUpTo = 0;

  async function workThrough(backlog: Backlog): Promise<void> {
    while (backlog.entries.length > 0) {
      // After a failure they go one by one, to find the entry at fault.
      const entries = backlog.entries.slice(0, backlog.failures > 0 ? 1 : READ_SIZE);
      // A retry shares no call, also after an outage, which may be one series' damaged row.
      const batcher = backlog.retryAt > 0 ? createBatcher(context) : shared;
      try {
        await applyEntries(batcher, entries, signal).catch(async (error) => {
          if (signal.aborted || !isHopeless(error, backlog)) throw error;
          const entry = entries[0] as LogEntry;
          await keepDeadLetter(context, { origin: "log", item: entry.event, error });
          await skipEntry(context, entry);
        });
      } catch (error) {
        if (!signal.aborted) context.logger.warn({ err: error }, "A log entry could not be applied yet");
        backlog.retryAt = context.now() + POLL_INTERVAL;
        failed.add(backlog);
        return;
      }
      backlog.failures = 0;
      backlog.retryAt = 0;
      for (const { position } of backlog.entries.splice(0, entries.length)) unapplied.delete(position);
    }
    backlogs.delete(backlog.key);
  }

  async function trim(): Promise<void> {
    const [oldest] = unapplied;
    const applied = oldest === undefined ? readUpTo : oldest - 1;
    if (applied <= trimmedUpTo) return;
    await log.trim(partition, applied);
    trimmedUpTo = applied;
  }

  return {
    async step() {
      for (const backlog of failed) {
        if (backlog.retryAt <= context.now() && failed.delete(backlog)) tasks.start(workThrough(backlog));
      }
      const entries = unapplied.size < MOST_IN_HAND ? await log.read(partition, readUpTo, READ_SIZE) : [];
      const fresh: Backlog[] = [];
      for (const entry of entries) {
        const key = `${entry.event.series} ${entry.event.listingId}`;
        const backlog = backlogs.get(key) ?? { key, entries: [], failures: 0, retryAt: 0 };
        if (!backlogs.has(key)) fresh.push(backlog);
        backlogs.set(key, backlog);
        backlog.entries.push(entry);
        unapplied.add(entry.position);
        readUpTo = entry.position;
      }
      for (const backlog of fresh) tasks.start(workThrough(backlog));
      await trim();
      return entries.length > 0 ? 0 : POLL_INTERVAL;
    },
    settled: () => tasks.settled(),
    listen(wake) {
      tasks.listen(wake);
      return log.listen(partition, wake);
    },
  };
}
