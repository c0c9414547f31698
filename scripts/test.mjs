import "./build.mjs";
import { installBrowsers } from "./browsers.mjs";
import { installNginx } from "./nginx.mjs";
import { run } from "./workspace.mjs";

const TYPED = ["packages/shared", "packages/extractors", "apps/backend", "apps/web", "apps/extension", "e2e"];

installBrowsers();
installNginx();
run("biome", ["ci", "--error-on-warnings", "."]);
for (const project of TYPED) run("tsc", ["--project", project]);
run("knip", ["--no-progress"]);
run("vitest", ["run"]);
run("playwright", ["test"], { cwd: "e2e" });
