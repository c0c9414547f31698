// Where a watch stands in the index, and what a decision changes there.
import type { Decision, IndexRow, SeriesState, WatchRecord } from "../storage/records/matching.ts";
import type { KeyValue } from "../storage/table.ts";
import { againTarget } from "./targets.ts";

const FIRST_SUB_SIZE = 50_000;
const LATER_SUBS = 32;

export const RESTOCK_PLACE = -1;
export const AWAITING_PRICE_PLACE = -2;
export const HIGHEST_PLACE = Number.MAX_SAFE_INTEGER;

/** Users' ids are random, so their first byte spreads watches evenly, and gives each sub users who are stored together. */
export function subFor(userId: string, indexed: number): number {
  if (indexed < FIRST_SUB_SIZE) return 0;
  const firstByte = Buffer.from(userId, "hex")[0] ?? 0;
  return 1 + Math.floor((firstByte * LATER_SUBS) / 256);
}

export function subsOf({ indexed }: SeriesState): number[] {
  return Array.from({ length: indexed > FIRST_SUB_SIZE ? 1 + LATER_SUBS : 1 }, (_, sub) => sub);
}

export function indexSortKey(row: IndexRow): KeyValue[] {
  return [row.place, row.watchId, row.purpose];
}

export function recordOf({ place: _, purpose: __, awaits: ___, armedChange: ____, ...record }: IndexRow): WatchRecord {
  return record;
}

export function indexRows(record: WatchRecord | undefined): IndexRow[] {
  // A target under zero, as after a free offer, can never be met.
  if (!record?.active || (record.targetMinor ?? 0) < 0) return [];
  const place = record.targetMinor ?? (record.kind === "restock" ? RESTOCK_PLACE : AWAITING_PRICE_PLACE);
  const awaits = record.state === "MET" ? "rearm" : "fire";
  const rows: IndexRow[] = [{ ...record, place, purpose: "target", awaits, armedChange: 0 }];
  const again = againTarget(record);
  if (again !== undefined && again >= 0) {
    rows.push({
      ...record,
      place: again,
      purpose: "again",
      awaits: record.again?.fired ? "nothing" : "fire",
      armedChange: 0,
    });
  }
  return rows;
}

export interface IndexChange {
  put: IndexRow[];
  /** Never a key that is also put. */
  remove: IndexRow[];
  armedChange: number;
}

export function sameKey(one: IndexRow, other: IndexRow): boolean {
  return one.place === other.place && one.purpose === other.purpose;
}

export function indexChange({ before, after }: Decision): IndexChange {
  const old = indexRows(before);
  const put = indexRows(after);
  const remove = old
    .filter((row) => !put.some((kept) => sameKey(row, kept)))
    .map((row) => ({ ...row, stamp: after.stamp }));
  return { put, remove, armedChange: countArmed(put) - countArmed(old) };
}

function countArmed(rows: IndexRow[]): number {
  return rows.some((row) => row.awaits === "fire") ? 1 : 0;
}
