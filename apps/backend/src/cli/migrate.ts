import { moveToCluster } from "../runtime/cluster/move-to-cluster.ts";
import { createLogger } from "../runtime/monitoring/logger.ts";
import { parseSettings } from "../runtime/settings/settings.ts";
import { withProgress } from "./with-progress.ts";

export async function runMigrate(): Promise<void> {
  const settings = parseSettings(process.env);
  const context = { settings, now: Date.now, logger: createLogger(settings) };
  const { outcome, total } = await withProgress("records", (show) =>
    moveToCluster(context, ({ part, copied, total }) => show({ part, done: copied, total })),
  );
  const said =
    outcome === "moved" ? `Copied ${total} records into the cluster.` : "This install is already in the cluster.";
  console.log(`${said} Start Lowtide with the same settings. ${settings.dataDir} is no longer used.`);
}
