import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

/** Local time, since a zip holds no zone. */
const NO_TIME = new Date(2000, 0, 1);

/** The same files always give the same bytes. `names` are relative to `folder`. */
export function writeZip(zip: string, folder: string, names: string[]): void {
  const sorted = names.map((name) => name.replaceAll("\\", "/")).sort();
  const files = Object.fromEntries(sorted.map((name) => [name, readFileSync(join(folder, name))]));
  writeFileSync(zip, zipSync(files, { mtime: NO_TIME }));
}
