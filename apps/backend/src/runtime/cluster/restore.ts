import { mkdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@lowtide/shared";
import { databasePath, keptPath, openSqlite, writeBackup } from "../../storage/embedded-file.ts";
import type { Replacement } from "../../storage/open-cluster.ts";
import { StorageUnavailableError } from "../../storage/storage.ts";
import { Refusal } from "../refusal.ts";
import { backUpCluster, type Report, withScratchFile } from "./back-up.ts";
import type { ClusterContext } from "./move-parts.ts";
import { move, tableWithData } from "./move-to-cluster.ts";

/** Serving processes look for a replacement every second, and then end their work in hand. */
const TIME_TO_LEAVE = 3 * SECOND;

/** The install goes on working until the backup is whole beside it. Gives the file that keeps its data, if it had any. */
export async function restoreCluster(
  cluster: ClusterContext,
  file: string,
  report: Report,
): Promise<string | undefined> {
  const { dataDir } = cluster.settings;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return withScratchFile(databasePath(dataDir), async (path) => {
    // Opening it applies migrations, so the user's own file is not opened.
    writeBackup(file, path);
    const replacement = await cluster.storage.beginReplacement();
    try {
      await fill({ ...cluster, storage: replacement.storage }, path, report);
      return await takeOver(cluster, replacement, report);
    } finally {
      await replacement.cleanUp().catch((error) => {
        cluster.logger.warn({ err: error }, "Tables that are no longer used were left. The next restore drops them");
      });
    }
  });
}

async function fill(target: ClusterContext, path: string, report: Report): Promise<void> {
  const source = openSqlite({ path, now: target.now });
  await move({ source, target, startedAt: target.now(), report }).finally(() => source.close());
}

async function takeOver(
  cluster: ClusterContext,
  replacement: Replacement,
  report: Report,
): Promise<string | undefined> {
  const kept = (await tableWithData(cluster.storage)) && keptPath(databasePath(cluster.settings.dataDir), new Date());
  if (kept) await backUpCluster(cluster, kept, report);
  // Writing that file blocks the process, so a Ctrl-C meanwhile is heard only now.
  await sleep(SECOND / 10);
  try {
    report({ part: "switching to the restored data" });
  } catch (interruption) {
    if (kept) rmSync(kept, { force: true });
    throw interruption;
  }
  await replacement.takeOver().catch((error) => {
    if (!(error instanceof StorageUnavailableError)) throw error;
    const before = kept ? ` What was there before is kept as ${kept}.` : "";
    throw new Refusal(
      "conflict",
      `${error.message}. The restore may or may not have taken effect, so run it again.${before}`,
    );
  });
  if (kept) await sleep(TIME_TO_LEAVE);
  return kept;
}
