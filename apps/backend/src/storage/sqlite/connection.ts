import { once } from "node:events";
import { statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { SECOND } from "@lowtide/shared";
import { StorageUnavailableError } from "../storage.ts";
import { Database, isOutage, type Statement, type Step, type WriteResult } from "./database.ts";
import { explainFault } from "./explain-fault.ts";

/** A commit of this many rows starts the writer thread. A quiet install never pays for its memory. */
const BUSY_ROWS = 400;
const THREAD_IDLE_LIFE = 10 * SECOND;
/** The thread keeps nothing between commits. */
const resourceLimits = { maxYoungGenerationSizeMb: 4 };
const UNREADABLE_ROW = Object.assign(new Error("a row cannot be read"), { code: "SQLITE_CORRUPT" });
const REPLACED = {
  code: "REPLACED",
  message: "A restore has replaced the data meanwhile, and undone this command. Run it again.",
};

interface QueuedWrite {
  steps: Step[];
  settle: (result: WriteResult) => void;
}

/** The process's way to the file. Writes that are asked for together, or during a commit, share the next one. */
export class Connection {
  readonly database: Database;
  readonly #inode: bigint | undefined;
  #queued: QueuedWrite[] = [];
  #flushing: Promise<void> | undefined;
  #thread: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** A restore waits for the process that has the lock. Under any other, it can put a new file in this one's place. */
  constructor(path: string, { isLocked }: { isLocked: boolean }) {
    this.database = new Database(path);
    this.#inode = isLocked || this.database.handle.memory ? undefined : inodeOf(path);
  }

  statement(sql: string): Statement {
    return this.database.statement(sql);
  }

  async read<Result>(work: () => Result): Promise<Result> {
    try {
      // Reads made together share one snapshot, which saves taking the file's locks for each.
      if (!this.database.handle.inTransaction) {
        this.statement("BEGIN").run();
        process.nextTick(() => this.#endSnapshot());
      }
      return work();
    } catch (error) {
      // The parser's own message would quote the row, which may hold a secret.
      throw explained(error instanceof SyntaxError ? UNREADABLE_ROW : (error as Error));
    }
  }

  /** Runs the steps atomically. Once they are on disk, it says of each run whether it changed a row. */
  async write(steps: Step[]): Promise<boolean[]> {
    if (steps.every(({ runs }) => runs.length === 0)) return [];
    const result = await new Promise<WriteResult>((settle) => {
      this.#queued.push({ steps, settle });
      this.#flushing ??= this.#flush();
    });
    if (Array.isArray(result)) return result;
    throw explained(Object.assign(new Error(result.message), result));
  }

  async close(): Promise<void> {
    await this.#flushing;
    await this.#endThread();
    this.database.handle.close();
  }

  #endSnapshot(): void {
    if (this.database.handle.inTransaction) this.statement("ROLLBACK").run();
  }

  async #flush(): Promise<void> {
    do {
      await new Promise(setImmediate);
      const queued = this.#queued;
      this.#queued = [];
      const results = await this.#commit(queued.map(({ steps }) => steps)).catch(({ code, message }) => {
        this.#thread = undefined;
        return queued.map(() => ({ code, message }));
      });
      this.#endSnapshot();
      for (const [index, result] of results.entries()) queued[index]?.settle(result);
    } while (this.#queued.length > 0);
    this.#flushing = undefined;
  }

  async #commit(writes: Step[][]): Promise<WriteResult[]> {
    const { handle } = this.database;
    if (this.#inode !== undefined && this.#inode !== inodeOf(handle.name)) return writes.map(() => REPLACED);
    if (!handle.memory && writes.flat().reduce((sum, step) => sum + (step.rows ?? step.runs.length), 0) >= BUSY_ROWS) {
      this.#thread ??= new Worker(new URL("./writer-thread.ts", import.meta.url), {
        workerData: handle.name,
        resourceLimits,
      });
      clearTimeout(this.#idleTimer);
      this.#idleTimer = setTimeout(() => this.#endThread(), THREAD_IDLE_LIFE);
    }
    this.#endSnapshot();
    if (!this.#thread) return this.database.commit(writes);
    this.#thread.postMessage(writes);
    const [results] = await once(this.#thread, "message");
    return results;
  }

  /** The thread takes its messages in order, so it answers a commit that is under way first. */
  async #endThread(): Promise<void> {
    const thread = this.#thread;
    clearTimeout(this.#idleTimer);
    this.#thread = undefined;
    thread?.postMessage(null);
    if (thread) await once(thread, "exit");
  }
}

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

function explained(error: NodeJS.ErrnoException): Error {
  if (!isOutage(error)) return error;
  return new StorageUnavailableError(explainFault(error), { cause: error });
}
