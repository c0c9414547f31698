// What each command is run with, in a folder that the commands before it have written to.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { minorToDecimal } from "@lowtide/shared";
import { productLink, SEEDED_VERSION } from "../../../../e2e/support/fill-install.ts";
import { lowtide } from "../../test/support/run-command.ts";
import type { Job } from "./growth.ts";

const RULE = "rules/shop-example.json";
const PAGE = '<link rel="canonical" href="https://shop.example/kettle"><h1>Kettle</h1><p class="cost">€20.00</p>';

function write({ folder }, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return name;
}

const page = (install): string => write(install, "kettle.html", PAGE);
const links = (install, watches: unknown[]): string =>
  write(install, "links.csv", ["link,target", ...watches.map((_, index) => `${productLink(index)},1.00`)].join("\n"));
async function pending({ newPendingPrice }): Promise<string> {
  const { id, priceMinor } = await newPendingPrice();
  return `${id} ${minorToDecimal(priceMinor, "USD")}`;
}

/** By command: its job, and its arguments, which are prepared off the clock. */
export const COMMAND_CASES: Record<string, [Job, ((install) => string | Promise<string>)?]> = {
  "user add": ["one", ({ newEmail }) => newEmail()],
  "user reset": ["one", ({ shopper }) => shopper.email],
  "user token": ["one", ({ shopper }) => shopper.email],
  "user role": ["one", ({ shopper }) => `${shopper.email} user`],
  "user list": ["all"],
  "user delete": ["all", async ({ newUserWithWatches }) => `${(await newUserWithWatches()).email} --yes`],
  import: ["all", async (install) => `${links(install, install.aTenth)} --user ${(await install.newUser()).email}`],
  export: ["all", ({ shopper }) => `--user ${shopper.email}`],
  "dead-letters list": ["all"],
  "dead-letters retry": ["one", ({ newDeadLetterId }) => newDeadLetterId()],
  "dead-letters drop": ["one", ({ newDeadLetterId }) => newDeadLetterId()],
  "sale add": ["one", () => `Sale --site a.example --until ${new Date(Date.now() + 1e8).toISOString()}`],
  "sale list": ["one"],
  "sale remove": ["one", ({ newSaleId }) => newSaleId()],
  extract: ["one", (install) => `${page(install)} --url https://shop.example/kettle`],
  "rules new": ["one", page],
  "rules fixture": ["one", (install) => `${RULE} ${page(install)}`],
  "rules explain": ["one", page],
  "rules test": ["one", () => RULE],
  "rules compare": ["one", () => `generic ${RULE} fixtures`],
  "rules publish": ["one", () => `${RULE} --share 10`],
  "rules rollout": ["one", () => "shop-example@1 50"],
  "rules rollback": ["one", () => "shop-example@1"],
  "rules list": ["one"],
  "rules key": ["one"],
  "rules export": ["one"],
  "rules accept": [
    "one",
    async (install) => write(install, "bundle.json", JSON.stringify(await install.admin.trpc.rules.bundles.query())),
  ],
  "rules follow": ["one"],
  "health show": ["all"],
  "health lift": ["one", ({ newQuarantine }) => newQuarantine()],
  "health retract": ["all", () => `${SEEDED_VERSION} --site amazon.com`],
  "health pending": ["all"],
  "health confirm": ["one", pending],
  "health reject": ["one", pending],
  "health points": ["all", ({ restlessId }) => restlessId],
  "health strike": ["all", async ({ restlessId, standingPoint }) => `${restlessId} ${await standingPoint()}`],
  // It reads the whole of a SQLite file.
  doctor: ["all"],
  backup: ["all", () => "backup.db"],
  // These need the server stopped.
  serve: ["one"],
  restore: ["all", () => "backup.db"],
  migrate: ["all"],
};

/** As `--help` lists them. */
export async function knownCommands(group: string[] = []): Promise<string[]> {
  const [, list = ""] = (await lowtide({}, ...group, "--help")).output.split("Commands:");
  const lines = [...list.matchAll(/^ {2}(?!help)([\w-]+)/gm)].map(([, name]) => [...group, name]);
  const isGroup = (words: string[]): boolean =>
    Object.keys(COMMAND_CASES).some((name) => name.startsWith(`${words.join(" ")} `));
  return (await Promise.all(lines.map((words) => (isGroup(words) ? knownCommands(words) : words.join(" "))))).flat();
}
