// A cluster's backup is an embedded install's file, so either kind of storage can restore it.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openSqlite, writeBackup } from "../../storage/embedded-file.ts";
import type { LogEntry } from "../../storage/records/log-events.ts";
import type { Context } from "../context.ts";
import { catchUp } from "./catch-up.ts";
import { type ClusterContext, copyRows, logPages } from "./move-parts.ts";
import { requeueAll } from "./requeue.ts";

/** It may throw, to stop the work. */
export type Report = (progress: { part: string; copied?: number }) => void;

export function backUpCluster(cluster: ClusterContext, file: string, report: Report): Promise<void> {
  return withScratchFile(file, async (path) => {
    const copy = { ...cluster, storage: openSqlite({ path, now: cluster.now }) };
    await fill(copy, cluster, report).finally(() => copy.storage.close());
    writeBackup(path, file);
  });
}

async function fill(copy: Context, cluster: ClusterContext, report: Report): Promise<void> {
  // It is read first, so that it holds no change that the tables lack.
  const logged: LogEntry[] = [];
  for await (const entries of logPages(cluster.storage)) logged.push(...entries);
  const takenAt = cluster.now();
  let copied = 0;
  const count = (part: string, records: number): void => {
    copied += records;
    report({ part, copied });
  };
  for await (const { part, items } of cluster.storage.snapshot()) {
    await (part.isOutbox ? requeueAll(copy, part.outbox, items) : copyRows(copy.storage, part.table, items));
    count(part.name.replaceAll("_", " "), items.length);
  }
  await catchUp(copy, { logged, latest: cluster.storage.latest, takenAt, count });
}

/** Gives `work` the name of a file beside another, and deletes it afterwards with its journal. */
export async function withScratchFile<Result>(
  beside: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(`${beside}.partial-`);
  try {
    return await work(join(folder, "lowtide.db"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
