import { execFile } from "node:child_process";
import { BIN } from "./serve-process.ts";

/** Runs `lowtide` to its end. */
export function lowtide(environment, ...args: string[]) {
  return runCommand(args, { environment });
}

export function runCommand(
  args: string[],
  { environment, cwd = undefined, command = [process.execPath, BIN] },
): Promise<{ status: number; output: string; errors: string }> {
  return new Promise((resolve) =>
    execFile(
      command[0],
      [...command.slice(1), ...args],
      { cwd, env: { ...process.env, ...environment } },
      (error, output, errors) =>
        resolve({ status: Number(error?.code ?? 0), output: output.trim(), errors: errors.trim() }),
    ),
  );
}
