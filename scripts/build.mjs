// Installs, then builds what is out of date.
import { install, run, whenChanged } from "./workspace.mjs";

install();
whenChanged({ name: "web", inputs: ["apps/web", "packages", "pnpm-lock.yaml"], output: "apps/web/dist" }, () =>
  run("vite", ["build", "--logLevel", "warn"], { cwd: "apps/web" }),
);
