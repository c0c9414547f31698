import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { readBudgetUse } from "../../schedule/budget-use.ts";
import { StorageUnavailableError } from "../../storage/storage.ts";
import { listDeadLetters } from "../dead-letters.ts";
import type { Services } from "../services.ts";
import { COUNTERS, type CounterName, totalsOf } from "./counters.ts";
import { freeBytes } from "./disk.ts";
import { readLag } from "./lag.ts";

const MOST_SOURCES = 100;

interface Reading {
  name: string;
  help: string;
  label?: string;
  /** One value, or one for each value of the label. */
  values: number | [string, number][];
}

const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });

/** Prometheus text. Counters are this process's own; gauges describe the whole install. */
export async function writeMetrics(services: Services): Promise<{ contentType: string; text: string }> {
  const registry = Registry.merge([ofProcess]);
  const registers = [registry];
  for (const [name, { help, labels: labelNames }] of Object.entries(COUNTERS)) {
    const counter = new Counter<string>({ name: `lowtide_${name}_total`, help, labelNames, registers });
    for (const { labels, total } of totalsOf(name as CounterName)) counter.labels(...labels).inc(total);
  }
  const readings = await readInstall(services).catch((error) => {
    if (!(error instanceof StorageUnavailableError)) throw error;
  });
  const storageUp: Reading = { name: "storage_up", help: "Whether the storage answered.", values: readings ? 1 : 0 };
  for (const { name, help, label, values } of [storageUp, ...(await readDisk(services)), ...(readings ?? [])]) {
    const gauge = new Gauge({ name: `lowtide_${name}`, help, labelNames: label ? [label] : [], registers });
    if (typeof values === "number") gauge.set(values);
    else for (const [key, value] of values) gauge.labels(key).set(value);
  }
  return { contentType: registry.contentType, text: await registry.metrics() };
}

async function readDisk({ context: { settings } }: Services): Promise<Reading[]> {
  if (settings.cluster) return [];
  return [{ name: "disk_free_bytes", help: "Room beside the database.", values: await freeBytes(settings.dataDir) }];
}

async function readInstall({ context, sources }: Services): Promise<Reading[]> {
  const [lag, letters, budget] = await Promise.all([
    readLag(context),
    listDeadLetters(context),
    readBudgetUse(context, sources),
  ]);
  const byBacklog = (field: "waiting" | "oldestSeconds"): Pick<Reading, "label" | "values"> => ({
    label: "backlog",
    values: lag.map((backlog) => [backlog.name, backlog[field]]),
  });
  const bySource = (field: "due" | "lagSeconds" | "slowdown" | "callsToday"): Pick<Reading, "label" | "values"> => ({
    label: "source",
    values: budget.items.slice(0, MOST_SOURCES).map((use) => [use.source, use[field]]),
  });
  return [
    { name: "backlog_entries", help: "Entries that are due in the log or an outbox.", ...byBacklog("waiting") },
    { name: "backlog_oldest_seconds", help: "How long the oldest has been due.", ...byBacklog("oldestSeconds") },
    { name: "dead_letters", help: "Items that kept failing.", values: letters.length },
    { name: "listings", help: "Listings at the last count.", values: budget.listings },
    { name: "budget_checks_per_day", help: "The check budget.", values: budget.budgetPerDay },
    { name: "planned_checks_per_day", help: "How much of it is planned.", values: budget.plannedPerDay },
    { name: "source_due_listings", help: "Listings that wait for a check.", ...bySource("due") },
    { name: "source_lag_seconds", help: "How long those checks will take.", ...bySource("lagSeconds") },
    { name: "source_slowdown", help: "What a source's rate is divided by, after refusals.", ...bySource("slowdown") },
    { name: "source_calls_today", help: "Calls since midnight UTC.", ...bySource("callsToday") },
  ];
}
