import { SECOND } from "@lowtide/shared";
import type { Logger } from "pino";
import type { StopListening } from "../storage/storage.ts";
import { together } from "./together.ts";

/** A stage's thin loop, apart from its waiting, so that tests can drive it one step at a time. */
export interface Worker {
  /** Starts whatever is ready. Gives the ms to wait before the next step; 0 when there may be more now. */
  step(): Promise<number>;
  /** Resolves when all that was started has ended. */
  settled(): Promise<void>;
  /** `wake` cuts the wait short. */
  listen?(wake: () => void): StopListening;
}

/** The longest that an idle worker waits when nothing wakes it. */
export const POLL_INTERVAL = SECOND;

const polling = new Set<() => void>();
let nextPoll: NodeJS.Timeout | undefined;

/** Idle workers share one timer. Waking the process costs more than a poll, and their requests then leave together. */
function after(wait: number, end: () => void): () => void {
  if (wait !== POLL_INTERVAL) {
    const timer = setTimeout(end, wait);
    return () => clearTimeout(timer);
  }
  if (polling.size === 0) nextPoll = setTimeout(endPollWaits, wait);
  polling.add(end);
  return () => {
    if (polling.delete(end) && polling.size === 0) clearTimeout(nextPoll);
  };
}

function endPollWaits(): void {
  for (const end of polling) end();
  polling.clear();
}

/** Steps a worker until the signal aborts, then lets its work end. */
export async function runWorker(worker: Worker, signal: AbortSignal, logger: Logger): Promise<void> {
  let woken = false;
  let endWait = (): void => {};
  const wake = (): void => {
    woken = true;
    endWait();
  };
  const stopListening = worker.listen?.(wake);
  signal.addEventListener("abort", wake);
  while (!signal.aborted) {
    woken = false;
    const wait = await worker.step().catch((error) => {
      logger.warn({ err: error }, "A step failed, and will be tried again");
      woken = false;
      return POLL_INTERVAL;
    });
    if (wait > 0 && !woken && !signal.aborted) {
      await new Promise<void>((resolve) => {
        const cancel = after(wait, resolve);
        endWait = () => {
          cancel();
          resolve();
        };
      });
    }
    // SQLite's reads never yield, and the API shares this thread.
    await together();
  }
  signal.removeEventListener("abort", wake);
  stopListening?.();
  await worker.settled();
}

/** Work that a step has started and not awaited. Each task handles its own errors. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  #onEnd = (): void => {};

  start(task: Promise<void>): void {
    const tracked = task.finally(() => {
      this.#running.delete(tracked);
      this.#onEnd();
    });
    this.#running.add(tracked);
  }

  /** Calls `wake` whenever a task ends. */
  listen(wake: () => void): void {
    this.#onEnd = wake;
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
