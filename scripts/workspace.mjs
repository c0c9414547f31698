// What the npm scripts share. These scripts run on the machine's own Node, before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { installFromDebian } from "./debian.mjs";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** With this PATH, `node` is the pinned one and the workspace's tools are found. */
const pathFor = (cwd) =>
  [...[cwd, "."].map((folder) => join(root, folder, "node_modules", ".bin")), process.env.PATH].join(delimiter);

/** Runs a command in the workspace. If it fails, so does this script, unless it `mayFail`: then it gives false. */
export function run(command, args, { cwd = ".", env, mayFail, quiet } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: join(root, cwd),
    env: { ...process.env, PATH: pathFor(cwd), ...env },
    stdio: ["inherit", quiet ? "ignore" : "inherit", "inherit"],
    shell: process.platform === "win32",
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0 && !mayFail) process.exit(status ?? 1);
  return status === 0;
}

export function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function install() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  whenChanged(
    { name: "install", inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"], output: "node_modules/.bin" },
    () => {
      run("npx", ["--yes", packageManager, "install", "--frozen-lockfile", "--yes"]);
      // A small Linux that came with an older Node may lack this.
      const { stderr } = spawnSync(join(root, "node_modules", ".bin", "node"), ["--version"], { encoding: "utf8" });
      if (stderr?.includes("libatomic")) installFromDebian("libatomic1", "Node 26 needs the library libatomic.");
    },
  );
}

/** Does the work unless its output is there and its inputs are as they were when it was last done. */
export function whenChanged({ name, inputs, output }, work) {
  const stamps = join(root, "node_modules", ".cache", "lowtide");
  const stamp = join(stamps, name);
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input))))
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  if (work() === false) return;
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, digest);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !/^(\..*|node_modules|dist|build)$/.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}
