// Brings what was in Redis into a copy of the tables. Redis is not read at the tables' moment, so the two may differ.
import { SERIES } from "@lowtide/shared";
import { updateLatest } from "../../detect/latest.ts";
import { seriesName } from "../../history/changes.ts";
import { applyEntries, createBatcher } from "../../match/apply-entries.ts";
import { finishClaim } from "../../match/finish-claim.ts";
import { lastPosition } from "../../match/series-state.ts";
import type { Conditions } from "../../schedule/interval.ts";
import { placeInQueue } from "../../schedule/plan.ts";
import { currentConditions } from "../../schedule/policy.ts";
import { revalued } from "../../schedule/replan.ts";
import { scanPages } from "../../storage/access.ts";
import type { LatestRecord } from "../../storage/records/latest.ts";
import type { LogEntry } from "../../storage/records/log-events.ts";
import type { LatestChange, LatestStore } from "../../storage/storage.ts";
import type { Context } from "../context.ts";

interface FromRedis {
  /** From just before the tables' moment. */
  logged: LogEntry[];
  /** It has moved on since. */
  latest: LatestStore;
  takenAt: number;
  count(part: string, records: number): void;
}

export async function catchUp(copy: Context, fromRedis: FromRedis): Promise<void> {
  await match(copy, fromRedis);
  const { latest, takenAt, count } = fromRedis;
  const conditions = { ...(await currentConditions(copy)), now: takenAt };
  for await (const listings of scanPages(copy.storage.tables.listings)) {
    const listingIds = listings.map(({ id }) => id);
    const found = new Map((await latest.get(listingIds)).map((record) => [record?.listingId, record]));
    await updateLatest(copy, listingIds, (rebuilt) => {
      const record = asMatched(rebuilt, found.get(rebuilt.listingId), conditions);
      return { record, events: [], dueAt: placeInQueue(record) };
    });
    count("latest prices", listings.length);
  }
}

/** Does the matcher's work in the copy, so that its series states are final and it needs no log. */
async function match(copy: Context, { logged, count }: FromRedis): Promise<void> {
  const { tables, log, latest } = copy.storage;
  const { signal } = new AbortController();
  // Latest records are made afterwards, from the final states.
  const batcher = createBatcher({ ...copy, storage: { ...copy.storage, latest: { ...latest, commit: dropChanges } } });
  const bySeries = Map.groupBy(logged, ({ event }) => seriesName(event));
  await Promise.all([...bySeries.values()].map((entries) => applyEntries(batcher, entries, signal)));
  count("listing log", logged.length);
  let last = 0;
  for await (const states of scanPages(tables.seriesStates)) {
    for (const state of states) {
      if (state.claim) await tables.seriesStates.swap(await finishClaim(copy, state, signal));
      last = Math.max(last, lastPosition(state));
    }
  }
  await log.continueAfter(last);
}

async function dropChanges(changes: LatestChange[]): Promise<boolean[]> {
  return changes.map(() => true);
}

/**
 * The record from Redis, if it shows the prices that the matcher has. If not, the copy lacks a change: its record is
 * the one rebuilt from the tables, which is checked at once and vouches for no time after the backup began.
 */
function asMatched(rebuilt: LatestRecord, found: LatestRecord | undefined, conditions: Conditions): LatestRecord {
  const { sequence, demand, favourites } = rebuilt;
  const changedAt = (record: LatestRecord): string => SERIES.map((name) => record.series[name]?.changedAt ?? 0).join();
  if (found && changedAt(found) === changedAt(rebuilt)) {
    // The digest may be of details that came after the listing's row was copied.
    return revalued({ ...found, sequence, demand, favourites, detailsDigest: undefined }, conditions).record;
  }
  const { now } = conditions;
  return { ...rebuilt, moves: found?.moves, fetchedAt: now, nextCheckAt: now, staleAt: rebuilt.staleAt && now };
}
