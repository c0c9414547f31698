import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../fixtures");

export interface Fixture {
  name: string;
  html: string;
  url: string;
  /** The part of `readPage`'s result that must match. */
  reading: Record<string, unknown>;
}

/** The pages in fixtures/RULE, each a CASE.html beside a CASE.json. */
export function fixturesOf(rule: string): Fixture[] {
  const folder = join(FOLDER, rule);
  const names = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".html")) : [];
  return names.map((file) => {
    const name = file.replace(/\.html$/, "");
    const expected = JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
    return { name, html: readFileSync(join(folder, file), "utf8"), ...expected };
  });
}
