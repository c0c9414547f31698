// What this process has done, for /metrics. Counting is cheap, and loads no library.

export const COUNTERS = {
  checks: { help: "Checks, by supported site and outcome.", labels: ["site", "outcome"] },
  alerts: { help: "Alerts that were sent or withdrawn.", labels: ["status"] },
  deliveries: { help: "Attempts to send a message.", labels: ["channel", "outcome"] },
  requests: { help: "HTTP requests.", labels: [] },
  failed_calls: { help: "Calls that were refused or met a fault.", labels: ["status"] },
  storage_failures: { help: "Work that failed because the storage was down, full or damaged.", labels: [] },
  log_lines: { help: "Warnings and errors, also the repeats that the log left out.", labels: ["level"] },
} as const;

export type CounterName = keyof typeof COUNTERS;

const totals = new Map<CounterName, Map<string, number>>();

/** `labels` are in the counter's order, hold no space, and have few values. */
export function count(name: CounterName, ...labels: (string | number)[]): void {
  const byLabels = totals.getOrInsertComputed(name, () => new Map());
  const key = labels.join(" ");
  byLabels.set(key, (byLabels.get(key) ?? 0) + 1);
}

export function totalsOf(name: CounterName): { labels: string[]; total: number }[] {
  return [...(totals.get(name) ?? [])].map(([key, total]) => ({ labels: key ? key.split(" ") : [], total }));
}
