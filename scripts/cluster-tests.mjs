// Runs the backend's tests on the cluster that the settings name. Arguments go to Vitest.
import { install, run } from "./workspace.mjs";

install();
run("vitest", ["run", ...process.argv.slice(2)]);
