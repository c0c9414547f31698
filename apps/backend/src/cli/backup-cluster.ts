import { backUpCluster, type Report } from "../runtime/cluster/back-up.ts";
import type { ClusterContext } from "../runtime/cluster/move-parts.ts";
import { tableWithData } from "../runtime/cluster/move-to-cluster.ts";
import { restoreCluster } from "../runtime/cluster/restore.ts";
import { createLogger } from "../runtime/monitoring/logger.ts";
import { parseSettings } from "../runtime/settings/settings.ts";
import { type ClusterOptions, openCluster } from "../storage/open-cluster.ts";
import { refuseUnfinishedMove } from "../storage/open-storage.ts";
import { withProgress } from "./with-progress.ts";

export function backUp(servers: ClusterOptions, file: string): Promise<void> {
  const empty = new Error("the keyspace is empty, or does not exist. Check LOWTIDE_CQL_URL.");
  return withCluster({ ...servers, ifNew: empty }, async (cluster, report) => {
    await refuseUnfinishedMove(cluster.storage);
    if (!(await tableWithData(cluster.storage))) throw empty;
    await backUpCluster(cluster, file, report);
  });
}

export function restore(servers: ClusterOptions, file: string): Promise<string | undefined> {
  return withCluster(servers, (cluster, report) => restoreCluster(cluster, file, report));
}

async function withCluster<Result>(
  servers: ClusterOptions,
  run: (cluster: ClusterContext, report: Report) => Promise<Result>,
): Promise<Result> {
  const settings = parseSettings(process.env);
  const cluster = { settings, now: Date.now, logger: createLogger(settings), storage: await openCluster(servers) };
  // Ctrl-C stops at the next page, so that what was begun is cleared away. Under the launcher, each comes twice.
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(new Error("it was interrupted."));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  let done = 0;
  return withProgress(
    "records",
    (show) =>
      run(cluster, ({ part, copied }) => {
        stopping.signal.throwIfAborted();
        done = copied ?? done;
        show({ part, done });
      }),
    { hasTotal: false },
  ).finally(() => cluster.storage.close());
}
