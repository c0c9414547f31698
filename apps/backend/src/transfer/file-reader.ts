import { MINUTE, SECOND } from "@lowtide/shared";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import { Refusal } from "../runtime/refusal.ts";
import type { FileTask } from "./read/read-file.ts";
import type { TaskResult } from "./read/read-task.ts";
import type { Reading } from "./reading.ts";

const LONGEST_READ = MINUTE;
const MOST_WAITING = 8;

export interface FileReader {
  read(task: FileTask): Promise<Reading>;
  close(): Promise<void>;
}

/** Reads files one at a time on a thread of its own, so that a large or hostile one cannot stall the API. */
export function createFileReader(): FileReader {
  let pool: Promise<Piscina<FileTask, TaskResult>> | undefined;
  const inTurn = pLimit(1);

  async function run(task: FileTask): Promise<Reading> {
    pool ??= startPool();
    const signal = AbortSignal.timeout(LONGEST_READ);
    const result = await (await pool).run(task, { signal }).catch((error): TaskResult => {
      if (!signal.aborted && error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return { code: "too_large", message: "This file takes too much time or memory to read. Split it." };
    });
    if ("reading" in result) return result.reading;
    throw new Refusal(result.code, result.message);
  }

  return {
    async read(task) {
      if (inTurn.pendingCount < MOST_WAITING) return inTurn(run, task);
      throw new Refusal("too_many", "Many files are being read. Try again in a moment.", 5 * SECOND);
    },
    close: async () => (await pool)?.destroy(),
  };
}

async function startPool(): Promise<Piscina<FileTask, TaskResult>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL("./read/read-task.ts", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE,
    resourceLimits: { maxOldGenerationSizeMb: 1536 },
  });
}
