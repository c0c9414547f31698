// The commands that change the rules in force. They work with the server stopped or running.
import { rm, writeFile } from "node:fs/promises";
import { FULL_SHARE, versionName } from "@lowtide/extractors/bundle";
import { followFeed } from "../rules/follow-feed.ts";
import { listRules } from "../rules/list-rules.ts";
import { changeRules, serveRules, takeUpBundle } from "../rules/publish.ts";
import type { RuleChange } from "../rules/releases.ts";
import { loadRules } from "../rules/rule-store.ts";
import { makeKey, ownKeys, publicKeyOf } from "../rules/signing.ts";
import { createGuardedClient } from "../sources/guarded-client.ts";
import { explainFault } from "../storage/embedded-file.ts";
import { loadText } from "./load-text.ts";
import { printTable } from "./print-table.ts";
import { fixturesOf, readJsonFile, readRuleFile, runFixtures } from "./rules-files.ts";
import { withContext } from "./with-context.ts";

/** With a file, makes a maintainer's key there. Either way the last line is a public key. */
export async function showKey(file?: string): Promise<void> {
  if (!file) return withContext(async (context) => console.log((await ownKeys(context)).join("\n")));
  const key = makeKey();
  await writeFile(file, key, { mode: 0o600, flag: "wx" }).catch(async (cause: NodeJS.ErrnoException) => {
    if (cause.code === "EEXIST") throw new Error(`${file} exists, and a key is never overwritten.`, { cause });
    if (cause.syscall !== "open") await rm(file);
    throw new Error(`Cannot write ${file}: ${explainFault(cause)}`, { cause });
  });
  console.log(`Wrote the private key to ${file}. Add its public key to LOWTIDE_RULES_KEYS:\n${publicKeyOf(key)}`);
}

export async function publish(file: string, { share, key }: { share: number; key?: string }): Promise<void> {
  const rule = await readRuleFile(file);
  const { faults } = await runFixtures(rule, fixturesOf(file, rule));
  if (faults.length > 0)
    throw new Error([`${versionName(rule)} misreads its fixtures, and was not published.`, ...faults].join("\n"));
  await change({ type: "publish", rule, share }, key);
}

export function setShare(target: string, share: number, { key }: { key?: string }): Promise<void> {
  return change({ type: "share", target, share }, key);
}

async function change(wanted: RuleChange, keyFile?: string): Promise<void> {
  const key = keyFile === undefined ? undefined : await loadText(keyFile);
  const { rule, share } = await withContext((context) => changeRules(context, wanted, key));
  const reach = share === FULL_SHARE ? "all" : `${share} % of the`;
  const name = versionName(rule);
  console.log(share === 0 ? `${name} is rolled back.` : `${name} is published for ${reach} listings of ${rule.title}.`);
}

export function showRules(): Promise<void> {
  return withContext(async (context) => {
    const rules = await loadRules(context);
    const rows = listRules(rules).flatMap(({ versions }) =>
      versions.map(({ ruleVersion, origin, status, share, quarantinedAt }) => ({
        version: ruleVersion,
        origin,
        status: status === "trial" ? `trial, ${share} %` : status.replace("_", " "),
        quarantined: quarantinedAt.join(", "),
      })),
    );
    printTable(rows, "There are no rules.");
    if (rules.state.feed?.problem) console.log(`The feed was not taken up. ${rules.state.feed.problem}`);
  });
}

export function exportBundles(): Promise<void> {
  return withContext(async (context) =>
    console.log(JSON.stringify(await serveRules(context, await loadRules(context)))),
  );
}

export async function accept(file: string): Promise<void> {
  const content = await readJsonFile(file);
  const verdict = await withContext((context) => takeUpBundle(context, "own", content));
  if (verdict.outcome === "refused") throw new Error(`${verdict.message} The current rules stay.`);
  console.log(verdict.outcome === "accepted" ? "The bundle is published." : "That bundle is the current one already.");
}

export function follow(): Promise<void> {
  return withContext(async (context) => {
    if (!context.settings.ruleFeed) throw new Error("Set LOWTIDE_RULES_FEED_URL and LOWTIDE_RULES_FEED_KEY first.");
    const client = createGuardedClient(context.settings);
    const problem = await followFeed(context, client).finally(() => client.close());
    if (problem) throw new Error(`${problem} The current rules stay.`);
    console.log("The feed's rules are current.");
  });
}
