import { Presets, SingleBar } from "cli-progress";
import { createLogger } from "../runtime/logger.ts";
import { moveToCluster } from "../runtime/move-to-cluster.ts";
import { parseSettings } from "../runtime/settings.ts";

const FORMAT = "{bar} {percentage}% | {value} of {total} records | {eta_formatted} left | {part}";

export async function runMigrate(): Promise<void> {
  const settings = parseSettings(process.env);
  const context = { settings, now: Date.now, logger: createLogger(settings) };
  // With no terminal it prints a line now and then. Ctrl-C must end the process, so the bar does not catch it.
  const options = { format: FORMAT, noTTYOutput: true, notTTYSchedule: 5000, gracefulExit: false, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  const { outcome, total } = await moveToCluster(context, ({ part, copied, total }) => {
    if (bar.isActive) bar.update(copied, { part });
    else bar.start(total, copied, { part });
  }).finally(() => bar.stop());
  const said =
    outcome === "moved" ? `Copied ${total} records into the cluster.` : "This install is already in the cluster.";
  console.log(`${said} Start Lowtide with the same settings. ${settings.dataDir} is no longer used.`);
}
