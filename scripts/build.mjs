// Installs, then builds what is out of date.
import { install, run, whenChanged } from "./workspace.mjs";

install();
whenChanged({ name: "web", inputs: ["apps/web", "packages", "pnpm-lock.yaml"], output: "apps/web/dist" }, () =>
  run("vite", ["build", "--logLevel", "warn"], { cwd: "apps/web" }),
);
const program = ["apps/backend/src", "apps/backend/rolldown.config.mjs", "packages", "package.json", "pnpm-lock.yaml"];
whenChanged({ name: "program", inputs: program, output: "apps/backend/dist/program/main.js" }, () =>
  run("rolldown", ["--config"], { cwd: "apps/backend", quiet: true }),
);

// The server is of use without the extension.
const mayFail = ["start", "demo"].includes(process.env.npm_lifecycle_event);
const inputs = ["apps/extension", "packages", "pnpm-lock.yaml"];
whenChanged({ name: "extension", inputs, output: "apps/extension/build/source.zip" }, () => {
  console.log("Building the browser extension…");
  const isBuilt = ["build", "zip-source"].every((step) =>
    run("node", [`apps/extension/scripts/${step}.mts`], { mayFail }),
  );
  if (!isBuilt) console.error("The extension could not be built. Lowtide starts without a new build of it.");
  return isBuilt;
});
