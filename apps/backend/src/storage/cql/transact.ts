// A lightweight transaction whose answer is lost may have been applied, or may be yet. What is stored afterwards tells.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import { StorageUnavailableError } from "../storage.ts";
import { isServerBusy, type Session, type Statement } from "./session.ts";

const MOST_SETBACKS = 12;
const PATIENCE = 30 * SECOND;
const PAUSE = { first: 20, longest: SECOND / 2 };

/** `untouched`: nobody has written. `refused`: another has, and this transaction never will. */
export type Outcome = "applied" | "refused" | "untouched" | "unknown";

export interface Transaction {
  writes: Statement[];
  readBack: Statement;
  judge(stored: unknown[] | undefined): Outcome;
}

/** The database is up, but later writes have hidden whether this one was applied. */
export class HiddenOutcomeError extends StorageUnavailableError {}

/** True if it was applied, and false only if it was not. If this throws, it may have been. */
export async function transact(session: Session, { writes, readBack, judge }: Transaction): Promise<boolean> {
  const deadline = performance.now() + PATIENCE;
  let setbacks = 0;
  let doubt: StorageUnavailableError | undefined;

  /** Rivals that time out together would meet again, so each waits for a time of its own. */
  async function backOff(error: unknown): Promise<void> {
    if (++setbacks >= MOST_SETBACKS || performance.now() > deadline) throw error;
    await sleep(Math.random() * Math.min(PAUSE.first * 2 ** setbacks, PAUSE.longest));
  }

  async function settle(): Promise<Outcome> {
    try {
      return judge(await session.settledRow(readBack));
    } catch (error) {
      if (!isServerBusy(error)) throw error;
      await backOff(error);
      return settle();
    }
  }

  for (;;) {
    const isApplied = await session.writeIf(writes).catch((error) => {
      if (!(error instanceof StorageUnavailableError)) throw error;
      doubt = error;
    });
    // After a lost answer even a refusal is read back: the earlier try may have landed late, and be its cause.
    if (isApplied || !doubt) return isApplied === true;
    const outcome = await settle();
    if (outcome === "unknown") throw new HiddenOutcomeError(doubt.message, { cause: doubt });
    if (outcome !== "untouched" || isApplied === false) return outcome === "applied";
    await backOff(doubt);
  }
}
