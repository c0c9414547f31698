import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../../../bin/lowtide.js", import.meta.url));

/** `lowtide serve` in a process of its own. It resolves once the process has printed its address. */
export async function serveProcess(
  environment,
  roles = "api,checker,matcher,notifier",
  command = [process.execPath, BIN],
) {
  const child = spawn(command[0], [...command.slice(1), "serve", "--roles", roles], {
    // As under the launcher, it then ends with its parent, however that ends.
    env: { ...process.env, ...environment, LOWTIDE_LAUNCHED: "1" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const [, address] = /^Lowtide is running at (\S+)/.exec(line) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`lowtide serve --roles ${roles} ended before it was ready.`)));
  });
  return {
    url,
    pid: child.pid,
    child,
    signal: (name) => child.kill(name),
    /** Gives its exit status, which is null if the signal ended it. */
    async kill(name: NodeJS.Signals = "SIGKILL") {
      child.kill(name);
      return (await exited)[0];
    },
  };
}
