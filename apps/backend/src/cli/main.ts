// The list of commands. Each loads its code only when it runs, so that the others start quickly.
import { ROLES } from "@lowtide/shared";
import { Command, Option } from "commander";
import { VERSION } from "../runtime/version.ts";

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

program
  .command("migrate")
  .description("copy the embedded install into the cluster that the settings name; run it again to resume")
  .action(async () => (await import("./migrate.ts")).runMigrate());

program
  .command("extract [file]")
  .description("read a saved page, with no network, and print one JSON line")
  .option("--url <url>", "the address that the page came from")
  .option("--batch", 'read {"file","url"} lines from standard input')
  .action(async (file, options) => (await import("./extract.ts")).runExtract({ file, ...options }));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await program.parseAsync().catch((error: Error) => {
  console.error(process.env.LOWTIDE_LOG_LEVEL === "debug" ? error : error.message);
  process.exitCode = 1;
});
