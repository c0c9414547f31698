// The commands that work on saved pages. None uses the network.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type PageReading, readPage, type SiteRule } from "@lowtide/extractors";
import { versionName } from "@lowtide/extractors/bundle";
import { type Draft, draftRule } from "../rules/authoring/draft-rule.ts";
import { describeReading, type SavedPage } from "../rules/authoring/saved-page.ts";
import { parseRule } from "../rules/releases.ts";
import { loadRules } from "../rules/rule-store.ts";
import {
  findVersion,
  inForce,
  linkId,
  only,
  planReading,
  type RulesInForce,
  versionsAt,
} from "../rules/rules-in-force.ts";
import { printTable } from "./print-table.ts";
import {
  fixturesOf,
  pagesIn,
  readRuleFile,
  readSavedPage,
  runFixtures,
  writeFixture,
  writeJsonFile,
} from "./rules-files.ts";
import { withContext } from "./with-context.ts";

export async function startRule(file: string, options: Draft & { url?: string; dir: string }): Promise<void> {
  const page = await readSavedPage(file, options.url);
  const versions = versionsAt(await storedRules(), page.url);
  const [newest] = versions;
  const inUse = (versions.find(({ share }) => share > 0) ?? newest)?.rule;
  const ruleFile = join(options.dir, "rules", `${inUse?.name ?? draftRule(page, options).name}.json`);
  // A draft that was edited by hand is built on, and never replaced.
  const local = existsSync(ruleFile) ? await readRuleFile(ruleFile) : undefined;
  const from = local && local.version >= (inUse?.version ?? 0) ? local : inUse;
  const base = from && { ...from, version: Math.max(from.version, (newest?.rule.version ?? 0) + 1) };
  const rule = parseRule(draftRule(page, { ...options, base }));
  await writeJsonFile(ruleFile, rule);
  console.log(`Wrote ${ruleFile}: ${versionName(rule)} reads ${describeReading(readWith(rule, page))}.`);
  await writeFixture(file, page, rule, fixturesOf(ruleFile, rule));
  console.log(`Publish it with: lowtide rules publish ${ruleFile}`);
}

export async function addFixture(ruleFile: string, file: string, { url }: { url?: string }): Promise<void> {
  const rule = await readRuleFile(ruleFile);
  await writeFixture(file, await readSavedPage(file, url), rule, fixturesOf(ruleFile, rule));
}

export async function explain(file: string, options: { url?: string; rule?: string }): Promise<void> {
  const page = await readSavedPage(file, options.url);
  const reading = readWith(await (options.rule ? namedRule(options.rule) : ruleInForce(page)), page, true);
  console.log(`${reading.ruleVersion ?? "The reader"} reads ${describeReading(reading)}.`);
  if (reading.status !== "ok") console.log(reading.reason);
  else if (reading.unsure) console.log("It is unsure: the evidence is thin or divided.");
  const rows = (reading.candidates ?? []).map(({ chosen, price, currency, method, why, context }) => ({
    price: `${chosen ? ">" : " "} ${price} ${currency ?? ""}`,
    method,
    why,
    context: context.slice(0, 100),
  }));
  printTable(rows, "The page holds no price.");
}

export async function testRules(files: string[]): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    const rule = await readRuleFile(file);
    const folder = fixturesOf(file, rule);
    const run = await runFixtures(rule, folder);
    if (run.count === 0) faults.push(`${file} has no fixture in ${folder}. Make one with "lowtide rules fixture".`);
    else if (run.faults.length === 0) console.log(`${versionName(rule)} reads its fixtures right (${run.count}).`);
    faults.push(...run.faults);
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

export async function compare(oldName: string, newName: string, folder: string): Promise<void> {
  const [oldRule, newRule] = [await namedRule(oldName), await namedRule(newName)];
  const files = await pagesIn(folder);
  if (files.length === 0) throw new Error(`${folder} holds no .html file.`);
  const rows = [];
  let compared = 0;
  for (const file of files) {
    const page = await readSavedPage(file).catch((error: Error) => console.error(`Left out: ${error.message}`));
    if (!page) continue;
    compared += 1;
    const [before, after] = [oldRule, newRule].map((rule) => describeReading(readWith(rule, page)));
    if (before !== after) rows.push({ page: file, before, after });
  }
  if (rows.length > 0) printTable(rows, "");
  console.log(`${rows.length} of ${compared} pages read differently.`);
}

function readWith(rule: SiteRule | null, page: SavedPage, explain = false): PageReading {
  return readPage({ ...page, rules: only(rule), explain });
}

function storedRules(): Promise<RulesInForce> {
  return withContext(async (context) => inForce(await loadRules(context)));
}

async function ruleInForce({ url }: SavedPage): Promise<SiteRule | null> {
  const rules = await storedRules();
  return planReading(rules, { id: linkId(url, rules.links) ?? "", url }).rule;
}

/** A file, a known version such as `amazon@1`, or `generic`. */
async function namedRule(name: string): Promise<SiteRule | null> {
  if (/^generic(?:@\d+)?$/.test(name)) return null;
  if (!/^[a-z0-9-]+@\d+$/.test(name)) return readRuleFile(name);
  const version = findVersion(await storedRules(), name);
  if (!version) throw new Error(`There is no ${name}. "lowtide rules list" has the known versions.`);
  return version.rule;
}
