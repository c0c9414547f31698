import type { LogEvent } from "../records/log-events.ts";
import type { ListingLog, Signals } from "../storage.ts";
import type { Connection } from "./connection.ts";

export const LOG_TOPIC = "log";

/** Call it inside a write. */
export function appendEvents(connection: Connection, events: LogEvent[], now: number): void {
  if (events.length === 0) return;
  const advance = "UPDATE listing_log_head SET position = max(position + 1, ?) + ? RETURNING position";
  const [last] = connection.statement(advance).get(now * 1000, events.length - 1) as [number];
  const insert = connection.statement("INSERT INTO listing_log VALUES (?, ?)");
  events.forEach((event, index) => {
    insert.run(last - events.length + 1 + index, JSON.stringify(event));
  });
}

/** One process reads it all, so one partition is enough. */
export function sqliteLog(connection: Connection, signals: Signals, now: () => number): ListingLog {
  return {
    partitionCount: 1,
    async append(events) {
      if (events.length === 0) return;
      await connection.write(() => appendEvents(connection, events, now()));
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
      await connection.write(() => connection.statement("DELETE FROM listing_log WHERE position <= ?").run(upTo));
    },
    length: () => connection.read(() => connection.statement("SELECT count(*) FROM listing_log").get()?.[0] as number),
    listen: (_partition, wake) => signals.listen(LOG_TOPIC, wake),
  };
}
