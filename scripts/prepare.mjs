// npm runs this before it packs, and when it installs from git. pnpm runs it on every install, where it has nothing to do.
import { run } from "./workspace.mjs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  await import("./build.mjs");
  run("rolldown", ["--config", "--logLevel", "warn"], { cwd: "apps/backend" });
}
