import type { DeadLetter } from "../storage/records/alerts.ts";
import type { LogEvent } from "../storage/records/log-events.ts";
import { StorageUnavailableError } from "../storage/storage.ts";
import type { Queues } from "../storage/tables.ts";
import { type Requeued, requeue } from "./cluster/requeue.ts";
import type { Context } from "./context.ts";
import { newId } from "./ids.ts";
import { Refusal } from "./refusal.ts";

const MOST_FAILURES = 5;
const LISTED_PER_ORIGIN = 1000;

type Origin = "log" | keyof Queues;

/** Counts a failure against an item, unless it was an outage. True once the item has had its tries. */
export function isHopeless(error: unknown, item: { failures: number }): boolean {
  if (error instanceof StorageUnavailableError) return false;
  item.failures += 1;
  return item.failures >= MOST_FAILURES;
}

export async function keepDeadLetter(
  { storage, now, logger }: Context,
  { origin, item, error }: { origin: Origin; item: unknown; error: unknown },
): Promise<void> {
  const letter = { origin, id: newId(now()), at: now(), error: String(error), item };
  await storage.tables.deadLetters.put([letter]);
  logger.error({ err: error, origin, id: letter.id }, "An item kept failing, and is now a dead letter");
}

export async function listDeadLetters({ storage }: Context): Promise<DeadLetter[]> {
  const byOrigin = origins(storage.queues).map((origin) =>
    storage.tables.deadLetters.range({ origin }, { limit: LISTED_PER_ORIGIN }),
  );
  return (await Promise.all(byOrigin)).flat();
}

/** Puts a dead letter back where it came from. */
export async function retryDeadLetter(context: Context, id: string): Promise<void> {
  const { storage, now } = context;
  const letter = await findDeadLetter(context, id);
  if (letter.origin === "log") {
    await storage.log.append([letter.item as LogEvent]);
  } else {
    await requeue(context, letter.origin as keyof Queues, { ...(letter.item as Requeued), dueAt: now() });
  }
  await storage.tables.deadLetters.delete([letter]);
}

/** For one that will never succeed. Its work is then not done. */
export async function dropDeadLetter(context: Context, id: string): Promise<void> {
  await context.storage.tables.deadLetters.delete([await findDeadLetter(context, id)]);
}

async function findDeadLetter({ storage }: Context, id: string): Promise<DeadLetter> {
  const found = await storage.tables.deadLetters.getMany(origins(storage.queues).map((origin) => ({ origin, id })));
  const letter = found.find((candidate) => candidate !== undefined);
  if (!letter) throw new Refusal("not_found", `There is no dead letter ${id}.`);
  return letter;
}

function origins(queues: Queues): string[] {
  return ["log", ...Object.keys(queues)];
}
