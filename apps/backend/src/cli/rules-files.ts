// The files of the maintainer's loop: rules/NAME.json, and fixtures/NAME/CASE.html beside CASE.json.
import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readLink, readPage, type SiteRule } from "@lowtide/extractors";
import * as z from "zod";
import { departures, makeFixture } from "../rules/authoring/make-fixture.ts";
import { ownAddress, type SavedPage } from "../rules/authoring/saved-page.ts";
import { parseRule } from "../rules/releases.ts";
import { only } from "../rules/rules-in-force.ts";
import { loadText } from "./load-text.ts";

const PAGE_FILE = /\.html?(?:\.gz)?$/i;
const caseSchema = z.object({ url: z.string(), reading: z.looseObject({ status: z.string() }) });

export async function readJsonFile(file: string): Promise<unknown> {
  const text = await loadText(file);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file} is not JSON: ${(cause as Error).message}.`, { cause });
  }
}

export async function writeJsonFile(file: string, content: unknown): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(content, null, 2)}\n`);
}

export async function readRuleFile(file: string): Promise<SiteRule> {
  return parseRule(await readJsonFile(file));
}

/** With no `address`, the one in the fixture's own file, or else the one that the page gives. */
export async function readSavedPage(file: string, address?: string): Promise<SavedPage> {
  const html = await loadText(file);
  const known = address ?? (hasCase(file) ? (await readCase(file)).url : ownAddress(html));
  if (!known) throw new Error(`${file} does not say where it came from. Give its address with --url.`);
  const link = readLink(known, []);
  if (link.kind === "refused") throw new Error(link.message);
  if (link.kind === "short") throw new Error("That is a short link. Give the address that it leads to.");
  return { html, url: link.listing.url };
}

export async function pagesIn(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const names = await readdir(folder, { recursive: true });
  return names.flatMap((name) => (PAGE_FILE.test(name) ? join(folder, name) : [])).sort();
}

export function fixturesOf(ruleFile: string, rule: SiteRule): string {
  return join(dirname(ruleFile), "..", "fixtures", rule.name);
}

/** No fixture is overwritten, since a mended rule has to read the old layout's too. */
export async function writeFixture(file: string, page: SavedPage, rule: SiteRule, folder: string): Promise<void> {
  const { html, url, reading, leftovers } = makeFixture(page, only(rule));
  const name = basename(file)
    .replace(PAGE_FILE, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 60);
  let target = join(folder, `${name}.html`);
  for (let number = 2; existsSync(target); number += 1) target = join(folder, `${name}-${number}.html`);
  await writeJsonFile(caseFileOf(target), { url, reading });
  await writeFile(target, html);
  console.log(`Wrote ${target}: ${html.length} of the page's ${page.html.length} characters.`);
  if (leftovers.length > 0)
    console.log(`The reading depends on these. Check that none is private: ${leftovers.join(" ")}`);
}

/** How many fixtures there are, and what is wrong with the readings of any. */
export async function runFixtures(rule: SiteRule, folder: string): Promise<{ count: number; faults: string[] }> {
  const files = await pagesIn(folder);
  const faults: string[] = [];
  for (const file of files) {
    const { url, reading } = await readCase(file);
    const actual = readPage({ html: await loadText(file), url, rules: only(rule) });
    faults.push(
      ...departures(reading, actual)
        .slice(0, 3)
        .map((fault) => `${file}: ${fault}`),
    );
  }
  return { count: files.length, faults };
}

function caseFileOf(pageFile: string): string {
  return `${pageFile.replace(PAGE_FILE, "")}.json`;
}

function hasCase(pageFile: string): boolean {
  return existsSync(caseFileOf(pageFile));
}

async function readCase(pageFile: string): Promise<z.infer<typeof caseSchema>> {
  const file = caseFileOf(pageFile);
  const { data } = caseSchema.safeParse(await readJsonFile(file));
  if (!data) throw new Error(`${file} must hold "url", and a "reading" with its "status".`);
  return data;
}
