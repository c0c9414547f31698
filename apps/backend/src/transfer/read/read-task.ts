import { Refusal, type RefusalCode } from "../../runtime/refusal.ts";
import type { Reading } from "../reading.ts";
import { type FileTask, readFile } from "./read-file.ts";

/** An error loses its class between threads. */
export type TaskResult = { reading: Reading } | { code: RefusalCode; message: string };

/** What the server's reading thread runs. */
export default async function readTask(task: FileTask): Promise<TaskResult> {
  try {
    return { reading: await readFile(task) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  }
}
