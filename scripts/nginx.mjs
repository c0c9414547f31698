import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { onPath, root, run } from "./workspace.mjs";

/** Makes sure that the proxy test has nginx. Debian's package is only unpacked, as installing it would start a server. */
export function installNginx() {
  const link = join(root, "node_modules", ".bin", "nginx");
  if (onPath(["nginx"]) || existsSync(link)) return;
  if (!onPath(["apt-get"])) {
    console.error("The tests need nginx. Install it, as with `brew install nginx`, and run them again.");
    process.exit(1);
  }
  const cwd = join("node_modules", ".cache", "lowtide", "nginx");
  for (const path of [link, join(root, cwd)]) rmSync(path, { recursive: true, force: true });
  mkdirSync(join(root, cwd), { recursive: true });
  if (process.getuid() === 0) run("apt-get", ["update", "-qq"]);
  run("apt-get", ["download", "-qq", "nginx"], { cwd });
  run("dpkg-deb", ["--extract", ...readdirSync(join(root, cwd)), "."], { cwd });
  symlinkSync(join(root, cwd, "usr", "sbin", "nginx"), link);
}
