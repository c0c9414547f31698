// Runs the backend's tests on the cluster that the settings name, then the main job in a browser.
// Arguments go to Vitest, and leave the browser out.
import "./build.mjs";
import { installBrowsers } from "./browsers.mjs";
import { run } from "./workspace.mjs";

const chosen = process.argv.slice(2);
run("vitest", ["run", ...chosen]);
if (chosen.length === 0) {
  installBrowsers();
  run("playwright", ["test", "first-alert", "--project", "desktop"], { cwd: "e2e" });
}
