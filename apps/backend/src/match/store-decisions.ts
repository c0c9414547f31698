import { enqueueAlerts } from "../notify/outbox.ts";
import type { Context } from "../runtime/context.ts";
import type { Decision, IndexRow } from "../storage/records/matching.ts";
import { indexChange, sameKey } from "./index-rows.ts";

/** A decision, with the row that led to it if a price did. */
export type Found = Decision & { foundAt?: IndexRow };

export interface IndexWrite {
  row: IndexRow;
  isKept: boolean;
}

export interface Stored {
  armedChange: number;
  /** By the row that was found. Until it is written, a replay finds that row and decides the same again. */
  lastWrites: Map<IndexRow, IndexWrite>;
}

/** Stores all that follows from the decisions, but for the rows that led to them. */
export async function storeDecisions(
  context: Context,
  decisions: Found[],
  { wave }: { wave: boolean },
): Promise<Stored> {
  const { alerts, watchRecords } = context.storage.tables;
  const stored: Stored = { armedChange: 0, lastWrites: new Map() };
  const others: IndexWrite[] = [];
  for (const decision of decisions) {
    const { foundAt } = decision;
    const { put, remove, armedChange } = indexChange(decision);
    for (const row of put.concat(remove)) {
      const write = { row, isKept: put.includes(row) };
      if (foundAt && sameKey(row, foundAt)) {
        row.armedChange = armedChange;
        stored.lastWrites.set(foundAt, write);
      } else others.push(write);
    }
    stored.armedChange += armedChange;
  }
  const fired = decisions.flatMap(({ alert }) => alert ?? []);
  await Promise.all([alerts.put(fired), watchRecords.put(decisions.map(({ after }) => after))]);
  const toNotify = decisions.flatMap(({ alert, revisit }) => alert ?? revisit ?? []);
  await Promise.all([enqueueAlerts(context, toNotify, { wave }), writeIndex(context, others)]);
  return stored;
}

export async function writeIndex({ storage }: Context, writes: IndexWrite[]): Promise<void> {
  const rowsWhere = (wanted: boolean): IndexRow[] =>
    writes.filter(({ isKept }) => isKept === wanted).map(({ row }) => row);
  await Promise.all([
    storage.tables.watchIndex.put(rowsWhere(true)),
    storage.tables.watchIndex.delete(rowsWhere(false)),
  ]);
}
