import { SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { gatheredResults } from "../storage/gathered.ts";
import type { BaselineReset, WatchEvent } from "../storage/records/log-events.ts";
import type { Watch, WatchIntent } from "../storage/records/watches.ts";
import { shardOf } from "../storage/shard.ts";

/** How long the relay leaves a change to its writer before seeing to it. */
export const RELAY_DELAY = 3 * SECOND;

export type WatchKey = Pick<Watch, "userId" | "id">;
export type WatchFields = Omit<Watch, "version" | "resumedVersion" | "revision">;

const watchesOf = perContext(({ storage }) =>
  gatheredResults((keys: WatchKey[]) => storage.tables.watches.getMany(keys)),
);

/** The watches of a bulk action or an import are read together. */
export async function storedWatch(context: Context, key: WatchKey): Promise<Watch | undefined> {
  return (await watchesOf(context)([key]))[0];
}

export function isActive(watch: Pick<Watch, "paused" | "deleted">): boolean {
  return !watch.paused && !watch.deleted;
}

export function watchEvent(watch: Watch): WatchEvent {
  const { userId, id: watchId, listingId, series, version, resumedVersion, rebasedVersion } = watch;
  const { kind, targetMinor, percent, againPercent, carried } = watch;
  const origin = watch.awaited ? { awaitsCurrency: true as const } : carried && { carried };
  const active = isActive(watch) && watch.seriesOpen !== "moving";
  const terms = { kind, targetMinor, percent, againPercent, active, ...origin };
  return { type: "watch", listingId, series, userId, watchId, version, resumedVersion, rebasedVersion, ...terms };
}

export function addIntent({ storage }: Context, intent: WatchIntent | BaselineReset, dueAt: number): Promise<void> {
  const shard = shardOf("baseline" in intent ? intent.baseline.listingId : intent.userId, storage.shardCount);
  return storage.queues.watchOutbox.add([{ shard, dueAt, item: intent }]);
}

/**
 * The one way that a watch changes, but for its tags. The intent is stored before the watch, and only stored watches are
 * published, so a change reaches the listing log if and only if it was committed.
 */
export async function commitWatch(
  context: Context,
  key: WatchKey,
  change: (current: Watch | undefined) => WatchFields,
  unpublished?: Watch[],
): Promise<Watch> {
  const { storage, now } = context;
  for (;;) {
    const current = await storedWatch(context, key);
    const fields = { ...change(current), changedAt: now() };
    const version = (current?.version ?? 0) + 1;
    const resumes = current !== undefined && !isActive(current) && isActive(fields);
    const resumedVersion = resumes ? version : (current?.resumedVersion ?? 0);
    await addIntent(context, { userId: key.userId, watchId: key.id, version }, now() + RELAY_DELAY);
    const stored = await storage.tables.watches.swap({
      ...fields,
      version,
      resumedVersion,
      revision: current?.revision ?? 0,
    });
    if (!stored) continue;
    if (unpublished) unpublished.push(stored);
    else await publish(context, [stored]);
    return stored;
  }
}

/** For many commits that are each given `unpublished`, so that the matcher's work on the first does not slow the rest. */
export async function publishingAfter<Result>(
  context: Context,
  work: (unpublished: Watch[]) => Promise<Result>,
): Promise<Result> {
  const unpublished: Watch[] = [];
  try {
    return await work(unpublished);
  } finally {
    await publish(context, unpublished);
  }
}

function publish({ storage, logger }: Context, watches: Watch[]): Promise<void> {
  return storage.log
    .append(watches.map(watchEvent))
    .catch((error) => logger.warn({ err: error }, "A watch change is stored, and the relay will publish it"));
}
