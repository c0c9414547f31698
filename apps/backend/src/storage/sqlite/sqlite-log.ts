import type { LogEvent } from "../records/log-events.ts";
import type { ListingLog, Signals } from "../storage.ts";
import type { Connection } from "./connection.ts";
import type { Step } from "./database.ts";

export const LOG_TOPIC = "log";

const NEXT_POSITION = "max(?, 1 + ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'listing_log'), 0))";
const APPEND = `INSERT INTO listing_log SELECT ${NEXT_POSITION}, ?`;

/** With `ifChanged`, the events are appended only if the step before changed a row. */
export function appendStep(events: LogEvent[], now: number, { ifChanged = false } = {}): Step {
  const runs = events.map((event) => [now * 1000, JSON.stringify(event)]);
  return { sql: ifChanged ? `${APPEND} WHERE changes() > 0` : APPEND, runs };
}

/** One process reads it all, so one partition is enough. */
export function sqliteLog(connection: Connection, signals: Signals, now: () => number): ListingLog {
  return {
    partitionCount: 1,
    async append(events) {
      if (events.length === 0) return;
      await connection.write([appendStep(events, now())]);
      signals.send(LOG_TOPIC, "");
    },
    read: (_partition, after, limit) =>
      connection.read(() =>
        connection
          .statement("SELECT position, body FROM listing_log WHERE position > ? ORDER BY position LIMIT ?")
          .all(after, limit)
          .map(([position, body]) => ({ position: position as number, event: JSON.parse(body as string) })),
      ),
    async trim(_partition, upTo) {
      await connection.write([{ sql: "DELETE FROM listing_log WHERE position <= ?", runs: [[upTo]] }]);
    },
    async continueAfter(position) {
      // The table remembers its highest position, also when that row is gone.
      await connection.write([
        { sql: APPEND, runs: [[position, ""]] },
        { sql: "DELETE FROM listing_log WHERE position = last_insert_rowid()", runs: [[]] },
      ]);
    },
    length: () => connection.read(() => connection.statement("SELECT count(*) FROM listing_log").get()?.[0] as number),
    listen: (_partition, wake) => signals.listen(LOG_TOPIC, wake),
  };
}
