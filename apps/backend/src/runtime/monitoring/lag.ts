import type { Queue } from "../../storage/storage.ts";
import type { Context } from "../context.ts";

const MOST_READ = 50_000;

export interface Backlog {
  name: string;
  waiting: number;
  /** How long the oldest has waited since it was due. */
  oldestSeconds: number;
}

/** The listing log, then each outbox. An outbox is read no further than its first 50,000 due entries. */
export function readLag(context: Context): Promise<Backlog[]> {
  const outboxes = Object.entries(context.storage.queues).map(([name, queue]) => outboxLag(context, name, queue));
  return Promise.all([logLag(context), ...outboxes]);
}

async function logLag({ storage: { log }, now }: Context): Promise<Backlog> {
  const heads = await Promise.all(
    Array.from({ length: log.partitionCount }, (_, partition) => log.read(partition, 0, 1)),
  );
  const oldest = Math.min(now(), ...heads.flat().map(({ position }) => position / 1000));
  return { name: "log", waiting: await log.length(), oldestSeconds: Math.round(now() - oldest) / 1000 };
}

async function outboxLag({ now }: Context, name: string, queue: Queue<unknown>): Promise<Backlog> {
  const at = now();
  let [waiting, oldest] = [0, at];
  for await (const due of queue.unfinished(at)) {
    waiting += due.length;
    oldest = Math.min(oldest, ...due.map(({ dueAt }) => dueAt));
    if (waiting >= MOST_READ) break;
  }
  return { name, waiting, oldestSeconds: (at - oldest) / 1000 };
}
