import type { Context } from "../runtime/context.ts";
import { wholeRange } from "../storage/access.ts";
import type { Alert } from "../storage/records/alerts.ts";

/** A user's alerts that fired between two log positions, both included. */
export function alertsBetween(
  { storage }: Context,
  userId: string,
  { from, to }: { from: number; to?: number },
): Promise<Alert[]> {
  const range = { atLeast: [from], atMost: to === undefined ? undefined : [to] };
  return wholeRange(storage.tables.alerts, { userId }, { ...range, sortKey: ({ position, id }) => [position, id] });
}

/** Those that wait for a message to go in. */
export async function waitingAlerts(context: Context, userId: string, heldFrom: number | undefined): Promise<Alert[]> {
  if (heldFrom === undefined) return [];
  const since = await alertsBetween(context, userId, { from: heldFrom });
  return since.filter(({ status, message }) => status === "pending" && !message);
}
