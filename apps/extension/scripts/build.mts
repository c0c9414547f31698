// Builds with Plasmo for both browsers, or for the targets that are named, and leaves a zip of each.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BUNDLED_RULES } from "@lowtide/extractors/links";
import { writeZip } from "./zip.mts";

const home = join(import.meta.dirname, "..");
const plasmo = join(createRequire(import.meta.url).resolve("plasmo/package.json"), "../bin/index.mjs");
const named = process.argv.slice(2);

// The shop's own host where it has one, so as not to run on the likes of aws.amazon.com.
const hosts = BUNDLED_RULES.flatMap(({ marketplaces }) => marketplaces).map(({ site, base }) =>
  new URL(base).host === `www.${site}` ? `www.${site}` : `*.${site}`,
);
const matches = [...new Set(hosts)].map((host) => `https://${host}/*`);

for (const target of named.length > 0 ? named : ["chrome-mv3", "firefox-mv3"]) {
  const folder = join(home, "build", `${target}-prod`);
  rmSync(folder, { recursive: true, force: true });
  execFileSync(process.execPath, [plasmo, "build", "--hoist", `--target=${target}`], {
    cwd: home,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const manifestFile = join(folder, "manifest.json");
  const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));
  manifest.content_scripts[0].matches = matches;
  manifest.host_permissions = matches;
  writeFileSync(manifestFile, JSON.stringify(manifest, null, 2));
  writeZip(`${folder}.zip`, folder, globSync("**/*.*", { cwd: folder }));
}
