import { type Command, InvalidArgumentError, Option } from "commander";

const authoring = (): Promise<typeof import("./rules-authoring.ts")> => import("./rules-authoring.ts");
const publishing = (): Promise<typeof import("./rules-publishing.ts")> => import("./rules-publishing.ts");
const urlOption = (): Option => new Option("--url <url>", "the page's address, if it does not give its own");
const keyOption = (): Option => new Option("--key <file>", "sign with this private key, not the backend's");

export function addRulesCommands(program: Command): void {
  const rules = program.command("rules").description("write, test and publish site rules");
  rules
    .command("new <page>")
    .description("start a shop's rule, or the next version of it, and a fixture, from a saved page")
    .addOption(urlOption())
    .option("--price <amount>", "the right price (default: what the page reads as now)")
    .option("--currency <code>", "the shop's currency, if the page does not say")
    .option("--dir <folder>", "the folder that holds rules/ and fixtures/", ".")
    .action(async (page, options) => (await authoring()).startRule(page, options));
  rules
    .command("fixture <rule-file> <page>")
    .description("scrub and trim a saved page into a fixture that reads the same")
    .addOption(urlOption())
    .action(async (rule, page, options) => (await authoring()).addFixture(rule, page, options));
  rules
    .command("explain <page>")
    .description("list a saved page's prices, and why each won or lost")
    .addOption(urlOption())
    .option("--rule <rule>", "a rule's file, a version such as amazon@1, or generic (default: the one in force)")
    .action(async (page, options) => (await authoring()).explain(page, options));
  rules
    .command("test <rule-files...>")
    .description("check rules against their fixtures")
    .action(async (files) => (await authoring()).testRules(files));
  rules
    .command("compare <old> <new> <folder>")
    .description("list the saved pages that two rules read differently; each is a file, a version or generic")
    .action(async (oldRule, newRule, folder) => (await authoring()).compare(oldRule, newRule, folder));
  rules
    .command("publish <rule-file>")
    .description("test, sign and publish a rule")
    .option("--share <percent>", "try it on this share of listings", parseShare, 100)
    .addOption(keyOption())
    .action(async (file, options) => (await publishing()).publish(file, options));
  rules
    .command("rollout <version>")
    .description("change the share of listings that a version reads")
    .argument("[percent]", "from 1 to 100", parseShare, 100)
    .addOption(keyOption())
    .action(async (version, share, options) => (await publishing()).setShare(version, share, options));
  rules
    .command("rollback <rule>")
    .description("stop using a version such as amazon@2, or a rule's newest")
    .addOption(keyOption())
    .action(async (rule, options) => (await publishing()).setShare(rule, 0, options));
  rules
    .command("list")
    .description("list every rule's versions")
    .action(async () => (await publishing()).showRules());
  rules
    .command("key [file]")
    .description("print the trusted public keys, or make a maintainer's private key in a file")
    .action(async (file) => (await publishing()).showKey(file));
  rules
    .command("export")
    .description("print the signed bundles, as a feed serves them")
    .action(async () => (await publishing()).exportBundles());
  rules
    .command("accept <file>")
    .description("publish a bundle that a trusted key signed elsewhere")
    .action(async (file) => (await publishing()).accept(file));
  rules
    .command("follow")
    .description("look at the feed of rules now")
    .action(async () => (await publishing()).follow());
}

function parseShare(text: string): number {
  const share = /^(100|[1-9]\d?) ?%?$/.exec(text)?.[1];
  if (!share) throw new InvalidArgumentError("It is a whole percentage, from 1 to 100.");
  return Number(share);
}
