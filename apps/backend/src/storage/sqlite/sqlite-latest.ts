import { siteOf } from "@lowtide/shared";
import { gatheredResults } from "../gathered.ts";
import { type PackedLatest, packLatest, unpackLatest } from "../latest-codec.ts";
import type { LatestRecord } from "../records/latest.ts";
import { type Lane, type LatestChange, type LatestStore, placesOf, type Schedule, type Signals } from "../storage.ts";
import type { Connection } from "./connection.ts";
import type { Step } from "./database.ts";
import { rowsAsJson } from "./rows-as-json.ts";
import { appendStep, LOG_TOPIC } from "./sqlite-log.ts";

const SCHEDULE_TOPIC = "schedule";

type Held = Map<string, { until: number; place: number }>;

type Found<Key> = [key: Key, sequence: number, packed: PackedLatest][];

const SQL = {
  get: `SELECT ${rowsAsJson(["wanted.key", "sequence", "body"])}
    FROM json_each(?) AS wanted CROSS JOIN latest ON listing_id = wanted.value`,
  scan: `SELECT ${rowsAsJson(["json_quote(listing_id)", "sequence", "body"])}, max(listing_id)
    FROM (SELECT * FROM latest WHERE listing_id > ? ORDER BY listing_id LIMIT ?)`,
  insert: "INSERT OR IGNORE INTO latest VALUES (?, ?, ?, 1, ?)",
  update: "UPDATE latest SET sequence = sequence + 1, body = ? WHERE listing_id = ? AND sequence = ?",
  reschedule: "UPDATE latest SET sequence = sequence + 1, body = ?, due_at = ? WHERE listing_id = ? AND sequence = ?",
  due: "SELECT listing_id, due_at FROM latest WHERE site = ? AND due_at BETWEEN ? AND ? ORDER BY due_at LIMIT ?",
  countDue: "SELECT count(*) FROM (SELECT 1 FROM latest WHERE site = ? AND due_at BETWEEN ? AND ? LIMIT ?)",
  // Hops from site to site in the index, so its cost does not grow with the listings.
  sites: `WITH RECURSIVE sites (name) AS (
      SELECT min(site) FROM latest UNION ALL
      SELECT (SELECT min(site) FROM latest WHERE site > name) FROM sites WHERE name IS NOT NULL
    ) SELECT name FROM sites WHERE EXISTS (SELECT 1 FROM latest WHERE site = name AND due_at <= ?)`,
};

/** The latest records, and the schedule, which is an index on them. */
export function sqliteLatest(
  connection: Connection,
  signals: Signals,
  now: () => number,
): { latest: LatestStore; schedule: Schedule } {
  // By site, then listing. One process checks, so claims need no write; after a crash all are due again.
  const claims = new Map<string, Held>();

  function liveClaims(site: string, time: number): Held {
    const held: Held = claims.get(site) ?? new Map();
    for (const [listingId, { until }] of held) if (until <= time) held.delete(listingId);
    return held;
  }

  /** The changes' steps, and where each change's own result stands among those of all runs. */
  function stepsFor(changes: LatestChange[]): { steps: Step[]; places: number[] } {
    const steps: Step[] = [];
    const places: number[] = [];
    let runs = 0;
    for (const change of changes) {
      const [sql, values] = storing(change);
      const last = steps.at(-1);
      if (last?.sql === sql) last.runs.push(values);
      else steps.push({ sql, runs: [values] });
      if (change.events.length > 0) steps.push(appendStep(change.events, now(), { ifChanged: true }));
      places.push(runs);
      runs += 1 + change.events.length;
    }
    return { steps, places };
  }

  function read(listingIds: string[]): Promise<(LatestRecord | undefined)[]> {
    return connection.read(() => {
      const [found] = connection.statement(SQL.get).get(JSON.stringify(listingIds)) as [string];
      const records: (LatestRecord | undefined)[] = listingIds.map(() => undefined);
      for (const [index, sequence, packed] of JSON.parse(found) as Found<number>) {
        records[index] = unpackLatest(listingIds[index] as string, sequence, packed);
      }
      return records;
    });
  }
  const readTogether = gatheredResults(read);

  const latest: LatestStore = {
    // A damaged record must fail only the caller that asked for it.
    get: (listingIds) => readTogether(listingIds).catch(() => read(listingIds)),
    commit: gatheredResults(async (changes) => {
      if (changes.length === 0) return [];
      const { steps, places } = stepsFor(changes);
      const results = await connection.write(steps);
      const stored = places.map((place) => results[place] === true);
      changes.forEach(({ record: { listingId }, dueAt }, index) => {
        if (stored[index] && dueAt !== undefined) claims.get(siteOf(listingId))?.delete(listingId);
      });
      if (changes.some(({ events }) => events.length > 0)) signals.send(LOG_TOPIC, "");
      if (changes.some(({ dueAt }) => dueAt !== undefined && dueAt < 0)) signals.send(SCHEDULE_TOPIC, "");
      return stored;
    }),
    scan: (cursor, limit) =>
      connection.read(() => {
        const [found, last] = connection.statement(SQL.scan).get(cursor ?? "", limit) as [string, string];
        const rows = (JSON.parse(found) as Found<string>).map((stored) => unpackLatest(...stored));
        return { rows, cursor: rows.length < limit ? null : last };
      }),
    losses: async () => 0,
  };

  const schedule: Schedule = {
    dueSites: (time, countLimit) =>
      connection.read(() =>
        (connection.statement(SQL.sites).all(time) as [string][]).flatMap(([site]) => {
          const held = liveClaims(site, time);
          const countDue = (lane: Lane): number => {
            const places = placesOf({ lane, now: time });
            const claimed = heldWithin(held, places);
            const [due] = connection.statement(SQL.countDue).get(site, places, countLimit + claimed) as [number];
            return Math.max(0, due - claimed);
          };
          const urgent = countDue("urgent");
          const count = urgent + countDue("ordinary");
          return count > 0 ? [{ site, count, urgent }] : [];
        }),
      ),
    claim: (request) =>
      connection.read(() => {
        const { site, until, limit } = request;
        const held = liveClaims(site, request.now);
        const places = placesOf(request);
        const due = connection.statement(SQL.due).all(site, places, limit + heldWithin(held, places));
        const taken = (due as [string, number][]).filter(([listingId]) => !held.has(listingId)).slice(0, limit);
        for (const [listingId, place] of taken) held.set(listingId, { until, place });
        claims.set(site, held);
        return taken.map(([listingId]) => listingId);
      }),
    listen: (wake) => signals.listen(SCHEDULE_TOPIC, wake),
  };

  return { latest, schedule };
}

function storing({ record, dueAt }: LatestChange): [sql: string, values: unknown[]] {
  const { listingId, sequence } = record;
  const body = JSON.stringify(packLatest(record));
  if (sequence === 0) return [SQL.insert, [listingId, siteOf(listingId), dueAt ?? null, body]];
  return dueAt === undefined
    ? [SQL.update, [body, listingId, sequence]]
    : [SQL.reschedule, [body, dueAt, listingId, sequence]];
}

function heldWithin(held: Held, [from, to]: [number, number]): number {
  let count = 0;
  for (const { place } of held.values()) if (place >= from && place <= to) count += 1;
  return count;
}
