// The list of commands. Each loads its code only when it runs, so that the others start quickly.
import { ROLES } from "@lowtide/shared";
import { Argument, Command, Option } from "commander";
import { VERSION } from "../runtime/version.ts";
import { addHealthCommands } from "./health-commands.ts";
import { addRulesCommands } from "./rules-commands.ts";

const program = new Command("lowtide").description("A price tracker.").version(VERSION);

program
  .command("serve")
  .description("run the server")
  .option("--roles <list>", "any of api,checker,matcher,notifier (default: all)")
  .action(async (options) => (await import("./serve.ts")).runServe(options));

const user = program.command("user").description("manage accounts, with the server stopped or running");
user
  .command("add <email>")
  .description("create an account")
  .addOption(new Option("--role <role>", "what it may do").choices(ROLES).default("user"))
  .option("--print-token", "print an API token as the last line")
  .action(async (email, options) => (await import("./user.ts")).addUser(email, options));
user
  .command("reset <email>")
  .description("print a link that sets a new password")
  .action(async (email) => (await import("./user.ts")).resetUser(email));
user
  .command("token <email>")
  .description("print a new API token")
  .action(async (email) => (await import("./user.ts")).printToken(email));
user
  .command("role")
  .description("change what a user may do")
  .argument("<email>")
  .addArgument(new Argument("<role>").choices(ROLES))
  .action(async (email, role) => (await import("./user.ts")).changeRole(email, role));
user
  .command("list")
  .description("print every account and its role")
  .action(async () => (await import("./user.ts")).listUsers());
user
  .command("delete <email>")
  .description("delete an account and all its data")
  .requiredOption("--yes", "confirm it: this cannot be undone")
  .action(async (email) => (await import("./user.ts")).deleteUser(email));

program
  .command("doctor")
  .description("check the settings, the storage and the services that Lowtide uses")
  .action(async () => (await import("./doctor.ts")).runDoctor());

program
  .command("backup <file>")
  .description("copy the whole install to a new file, with the server stopped or running")
  .action(async (file) => (await import("./backup.ts")).runBackup(file));

program
  .command("restore <file>")
  .description("put a backup in the place of the present data, which is kept; a running server starts again on it")
  .action(async (file) => (await import("./backup.ts")).runRestore(file));

program
  .command("import <file>")
  .description("add watches from a CSV, XLSX, JSON or text file, or another tracker's backup; - is standard input")
  .option("--user <email>", "whose watches they are")
  .option("--dry-run", "store nothing, and print one JSON line a watch")
  .option("--column <field=header>", "such as target=Max or link=2; repeat it", (pair, pairs: string[] = []) => [
    ...pairs,
    pair,
  ])
  .addOption(new Option("--decimal <mark>", "settles amounts such as 1.234").choices(["point", "comma"]))
  .option("--marketplace <site>", "for ASINs that come with none, such as amazon.de")
  .action(async (file, options) => (await import("./import.ts")).runImportCommand(file, options));
program
  .command("export")
  .description("print all of a user's data as JSON, or their watches as CSV")
  .requiredOption("--user <email>", "whose data")
  .addOption(new Option("--format <format>", "what to print").choices(["json", "csv"]).default("json"))
  .action(async (options) => (await import("./export.ts")).runExport(options));

const deadLetters = program.command("dead-letters").description("work that kept failing");
deadLetters
  .command("list")
  .description("print one JSON line for each")
  .action(async () => (await import("./dead-letters.ts")).printDeadLetters());
deadLetters
  .command("retry <ids...>")
  .description("put dead letters back where they came from")
  .action(async (ids) => (await import("./dead-letters.ts")).retryDeadLetters(ids));
deadLetters
  .command("drop <ids...>")
  .description("delete dead letters, and leave their work undone")
  .action(async (ids) => (await import("./dead-letters.ts")).dropDeadLetters(ids));

program
  .command("migrate")
  .description("copy the embedded install into the cluster that the settings name; run it again to resume")
  .action(async () => (await import("./migrate.ts")).runMigrate());

const sale = program.command("sale").description("check more often while shops run a sale");
sale
  .command("add <name>")
  .description("add a sale window; a date alone counts whole, in this machine's time zone")
  .option("--from <time>", "such as 2030-11-29 or 2030-11-29T18:00 (default: now)")
  .requiredOption("--until <time>", "when it ends")
  .option("--site <sites...>", "such as amazon.de (default: every site)")
  .option("--boost <factor>", "what listings' values are multiplied by; 4 halves intervals (default: 4)")
  .action(async (name, options) => (await import("./sale.ts")).runSaleAdd(name, options));
sale
  .command("list")
  .description("list the sales that are on or still to come")
  .action(async () => (await import("./sale.ts")).runSaleList());
sale
  .command("remove <id>")
  .description("remove a sale window")
  .action(async (id) => (await import("./sale.ts")).runSaleRemove(id));

program
  .command("extract [file]")
  .description("read a saved page, with no network, and print one JSON line")
  .option("--url <url>", "the address that the page came from")
  .option("--batch", 'read {"file","url"} lines from standard input')
  .action(async (file, options) => (await import("./extract.ts")).runExtract({ file, ...options }));

addRulesCommands(program);
addHealthCommands(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  if (!process.exitCode) console.error(`The output is incomplete: ${error.message}`);
  process.exitCode = 1;
});

await program.parseAsync().catch((error: Error) => {
  console.error(process.env.LOWTIDE_LOG_LEVEL === "debug" ? error : error.message);
  process.exitCode = 1;
});
