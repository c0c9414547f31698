// `npm start`: builds, then serves the bundle. The first argument is the process id of npm's shell.
import "./build.mjs";

[process.env.LOWTIDE_NPM_SHELL] = process.argv.splice(2, 1, "serve");
await import("../bin/lowtide.js");
