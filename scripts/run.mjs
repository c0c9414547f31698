// Builds, then runs a TypeScript entry point on the pinned Node.
import "./build.mjs";
import { run } from "./workspace.mjs";

run("node", process.argv.slice(2));
