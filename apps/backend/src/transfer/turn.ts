import { SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { ImportTurn } from "../storage/records/watches.ts";

/** How long a killed import keeps its user from starting another. */
const TURN = 30 * SECOND;

/** Runs one import of a user at a time, over all processes. `keep` must be called between its steps. */
export async function inTurn<Result>(
  { storage, now }: Context,
  userId: string,
  work: (keep: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const { importTurns } = storage.tables;
  let held: ImportTurn = { userId, expiresAt: 0, revision: 0 };
  async function keep(): Promise<void> {
    if (held.expiresAt - now() > TURN - SECOND) return;
    const next = { userId, expiresAt: now() + TURN };
    // After a slow step the row has lapsed, and is taken afresh.
    const kept =
      (await importTurns.swap({ ...next, revision: held.revision })) ??
      (await importTurns.swap({ ...next, revision: 0 }));
    if (!kept) throw new Refusal("conflict", "Another import of yours is running. Try again when it has ended.");
    held = kept;
  }
  await keep();
  return work(keep).finally(() => importTurns.remove(held));
}
