import { execFile } from "node:child_process";
import { BIN } from "./serve-process.ts";

/** Runs `lowtide …` to its end. `output` is what it printed, errors included. */
export function runCommand(words: string[], { environment = {}, cwd = undefined } = {}) {
  return new Promise<{ status: number; output: string }>((resolve) => {
    execFile(
      process.execPath,
      [BIN, ...words],
      { cwd, env: { ...process.env, ...environment } },
      (error, out, errors) => resolve({ status: Number(error?.code ?? 0), output: out + errors }),
    );
  });
}
