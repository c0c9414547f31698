import { createHash } from "node:crypto";
import { lastPosition } from "../../match/series-state.ts";
import { scanPages } from "../../storage/access.ts";
import { openCluster } from "../../storage/open-cluster.ts";
import { openExistingEmbedded } from "../../storage/open-storage.ts";
import { MOVE_JOB, type Progress } from "../../storage/records/cluster.ts";
import type { Storage } from "../../storage/storage.ts";
import { TABLES, type Tables } from "../../storage/tables.ts";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { type ClusterContext, type Part, partsOf } from "./move-parts.ts";

const NEW_KEYSPACE = "Name a new keyspace in LOWTIDE_CQL_URL.";

export interface MoveReport {
  part: string;
  copied: number;
  total: number;
}

export type MoveOutcome = { outcome: "moved" | "already_moved"; total: number };

/** Copies the embedded install into the cluster that the settings name. The embedded file is left as it was. */
export async function moveToCluster(
  context: Omit<Context, "storage">,
  report: (progress: MoveReport) => void,
): Promise<MoveOutcome> {
  const { settings, now } = context;
  if (!settings.cluster) {
    throw new Refusal("invalid", "Set LOWTIDE_REDIS_URL and LOWTIDE_CQL_URL to the cluster that is to take the data.");
  }
  const clock = { time: now() };
  const source = openExistingEmbedded(settings, () => clock.time);
  try {
    const storage = await openCluster({ ...settings.cluster, now });
    try {
      const earlier = await storage.tables.progress.get({ job: MOVE_JOB });
      // Every attempt reads the source as of the same moment, so that rows which expire meanwhile shift nothing.
      clock.time = earlier?.startedAt ?? clock.time;
      return await move({ source, target: { ...context, storage }, earlier, startedAt: clock.time, report });
    } finally {
      await storage.close();
    }
  } finally {
    await source.close();
  }
}

interface Move {
  source: Storage;
  target: ClusterContext;
  earlier?: Progress;
  startedAt: number;
  report: (progress: MoveReport) => void;
}

export async function move({ source, target, earlier, startedAt, report }: Move): Promise<MoveOutcome> {
  const parts = partsOf(source, target);
  const { digest, total } = await survey(parts);
  if (!earlier) await refuseOtherData(target.storage);
  else if (earlier.cause !== digest) {
    const cause = "The cluster holds a copy of another install, or of this one before it changed.";
    throw new Refusal("conflict", `${cause} ${NEW_KEYSPACE}`);
  }
  if (earlier?.done) return { outcome: "already_moved", total };

  const save = async (progress: Progress): Promise<Progress> => {
    const stored = await target.storage.tables.progress.swap(progress);
    if (!stored) throw new Refusal("conflict", "Another `lowtide migrate` is writing to this cluster.");
    return stored;
  };
  let saved =
    earlier ??
    (await save({ job: MOVE_JOB, cause: digest, cursor: null, count: 0, startedAt, done: false, revision: 0 }));
  let copied = 0;
  for (const part of parts) {
    for await (const page of part.pages()) {
      copied += page.length;
      if (part.inRedis || copied > saved.count) await part.copy(page);
      if (copied > saved.count) saved = await save({ ...saved, count: copied });
      report({ part: part.name, copied, total });
    }
  }
  await target.storage.log.continueAfter(await lastAppliedPosition(source));
  await save({ ...saved, done: true });
  return { outcome: "moved", total };
}

/** The digest tells a later attempt whether it is copying the same data. */
async function survey(parts: Part[]): Promise<{ digest: string; total: number }> {
  const hash = createHash("sha256");
  let total = 0;
  for (const part of parts) {
    for await (const page of part.pages()) {
      hash.update(part.name).update(JSON.stringify(page));
      total += page.length;
    }
  }
  return { digest: hash.digest("hex"), total };
}

async function refuseOtherData(storage: Storage): Promise<void> {
  const table = await tableWithData(storage);
  if (table) throw new Refusal("conflict", `The cluster already holds data, in its ${table} table. ${NEW_KEYSPACE}`);
}

export async function tableWithData({ tables }: Storage): Promise<string | undefined> {
  for (const name of Object.keys(TABLES) as (keyof Tables)[]) {
    if (!(await scanPages<unknown>(tables[name]).next()).done) return TABLES[name].name;
  }
  return undefined;
}

async function lastAppliedPosition({ tables }: Storage): Promise<number> {
  let last = 0;
  for await (const states of scanPages(tables.seriesStates)) {
    last = Math.max(last, ...states.map(lastPosition));
  }
  return last;
}
