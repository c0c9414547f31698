import { SERIES } from "@lowtide/shared";
import { type Command, InvalidArgumentError, Option } from "commander";

const load = (): Promise<typeof import("./health.ts")> => import("./health.ts");
const seriesOption = (): Option => new Option("--series <series>", "the kind of offer").choices(SERIES).default("new");

export function addHealthCommands(program: Command): void {
  const health = program.command("health").description("see how rules fare, and correct prices");
  health
    .command("show", { isDefault: true })
    .description("success and contradiction rates by site and rule version")
    .option("--hours <count>", "how far back to look, from 1 to 24", parseHours, 24)
    .action(async (options) => (await load()).showHealth(options));
  health
    .command("lift <version>")
    .description("lift the quarantine of a version such as amazon@2")
    .option("--site <site>", "only at this site")
    .action(async (version, options) => (await load()).lift(version, options));
  health
    .command("retract <version>")
    .description("take the points that a version read out of charts, statistics and baselines")
    .option("--site <site>", "only at this site")
    .option("--from <time>", "only from this date or time on")
    .option("--restore", "put them back")
    .action(async (version, options) => (await load()).retract(version, options));
  health
    .command("pending")
    .description("list the prices that wait for a person's word")
    .action(async () => (await load()).showPending());
  for (const verb of ["confirm", "reject"]) {
    health
      .command(`${verb} <listing> <price>`)
      .description(`${verb} a pending price`)
      .addOption(seriesOption())
      .action(async (id, price, { series }) =>
        (await load()).settle(id, price, { series, confirm: verb === "confirm" }),
      );
  }
  health
    .command("points <listing>")
    .description("list a listing's points, with the version that read each")
    .addOption(seriesOption())
    .action(async (id, options) => (await load()).showPoints(id, options));
  health
    .command("strike <listing> <time>")
    .description("strike out one point")
    .addOption(seriesOption())
    .option("--restore", "put it back")
    .action(async (id, time, options) => (await load()).strike(id, time, options));
}

function parseHours(text: string): number {
  if (!/^(?:[1-9]|1\d|2[0-4])$/.test(text)) throw new InvalidArgumentError("It is a whole number from 1 to 24.");
  return Number(text);
}
