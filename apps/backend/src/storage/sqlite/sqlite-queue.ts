import type { Queue, QueueEntry, Signals } from "../storage.ts";
import type { Connection } from "./connection.ts";

const PAGE_SIZE = 500;

const SQL = {
  add: "INSERT INTO queues (queue, due_at, body) VALUES (?, ?, ?)",
  due: "SELECT id FROM queues WHERE queue = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?",
  get: "SELECT id, due_at, body FROM queues WHERE id = ?",
  page: "SELECT id, due_at, body FROM queues WHERE +queue = ? AND +due_at <= ? AND id > ? ORDER BY id LIMIT ?",
  finish: "DELETE FROM queues WHERE id = ?",
};

export function sqliteQueue<Item>(connection: Connection, signals: Signals, name: string): Queue<Item> {
  const topic = `queue:${name}`;
  const decode = ([id, dueAt, body]: unknown[]): QueueEntry<Item> => ({
    id: String(id),
    shard: 0,
    dueAt: dueAt as number,
    item: JSON.parse(body as string),
  });

  return {
    async add(entries) {
      if (entries.length === 0) return;
      const runs = entries.map(({ dueAt, item }) => [name, dueAt, JSON.stringify(item)]);
      await connection.write([{ sql: SQL.add, runs }]);
      signals.send(topic, "");
    },
    due: ({ now, limit, inHand }) =>
      connection.read(() =>
        connection
          .statement(SQL.due)
          .all(name, now, limit + inHand.size)
          .filter(([id]) => !inHand.has(String(id)))
          .slice(0, limit)
          .flatMap(([id]) => connection.statement(SQL.get).all(id).map(decode)),
      ),
    async finish(entries) {
      await connection.write([{ sql: SQL.finish, runs: entries.map(({ id }) => [Number(id)]) }]);
    },
    async *unfinished(dueBy = Number.MAX_SAFE_INTEGER) {
      for (let after = 0; ;) {
        const page = await connection.read(() =>
          connection.statement(SQL.page).all(name, dueBy, after, PAGE_SIZE).map(decode),
        );
        if (page.length === 0) return;
        yield page;
        after = Number(page.at(-1)?.id);
      }
    },
    listen: (_shard, wake) => signals.listen(topic, wake),
  };
}
