// Mozilla's reviewers rebuild the extension from this zip.
import { globSync } from "node:fs";
import { join } from "node:path";
import { writeZip } from "./zip.mts";

const root = join(import.meta.dirname, "../../..");
const SOURCES = [
  "{LICENSE,package.json,pnpm-lock.yaml,pnpm-workspace.yaml,tsconfig.base.json}",
  "docs/extension-stores.md",
  // The lockfile names every package of the workspace.
  "{apps/*,packages/*,e2e}/package.json",
  "{apps/extension,packages/*}/tsconfig.json",
  "{apps/extension,packages/*}/{assets,rules,scripts,src}/**/*.*",
];

writeZip(join(root, "apps/extension/build/source.zip"), root, globSync(SOURCES, { cwd: root }));
