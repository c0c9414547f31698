import { execFileSync, spawnSync } from "node:child_process";

export const isOnPath = (program) => !spawnSync(program, ["--version"], { stdio: "ignore" }).error;

/** Installs a package as root on Debian. Anyone else is told the problem, and what to install. */
export function installFromDebian(debianPackage, problem) {
  if (process.getuid?.() !== 0 || !isOnPath("apt-get")) {
    throw new Error(`${problem} Install it (on Debian: apt-get install ${debianPackage}).`);
  }
  console.error(`Installing ${debianPackage}…`);
  const options = { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  execFileSync("apt-get", ["update", "-qq"], options);
  execFileSync("apt-get", ["install", "-qq", "-y", "--no-install-recommends", debianPackage], options);
}
