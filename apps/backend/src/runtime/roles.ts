// Which loops each role runs.
import { createEraser } from "../accounts/delete-account.ts";
import { createHealthKeeper } from "../health/health-keeper.ts";
import { createUpkeep } from "../health/upkeep.ts";
import { createMatcher } from "../match/matcher.ts";
import { createNotifiers } from "../notify/notifier.ts";
import { createFeedFollower } from "../rules/follow-feed.ts";
import { createChecker } from "../schedule/checker.ts";
import { createRelay } from "../watches/relay.ts";
import { rebuilders } from "./cluster/rebuild.ts";
import { type Lease, shareWork } from "./cluster/share-work.ts";
import type { Services } from "./services.ts";
import { runWorker, type Worker } from "./worker.ts";

export const PROCESS_ROLES = ["api", "checker", "matcher", "notifier"] as const;
export type ProcessRole = (typeof PROCESS_ROLES)[number];

/** Runs the roles' loops until the signal aborts and their work in hand has ended. The `api` role has none. */
export async function runRoles(
  { context, client, rules, sources, send }: Omit<Services, "close">,
  roles: readonly ProcessRole[],
  signal: AbortSignal,
): Promise<void> {
  const { storage, logger } = context;
  const shared = (name: string, shardCount: number, workers: (lease: Lease) => Worker[]): Promise<void> =>
    shareWork(context, {
      name,
      shardCount,
      signal,
      async run(lease) {
        await Promise.all(workers(lease).map((worker) => runWorker(worker, lease.signal, logger)));
      },
    });

  const rebuilder = rebuilders(context);
  const loops: Record<ProcessRole, () => Promise<void>[]> = {
    api: () => [],
    checker: () => [
      runWorker(createChecker(context, sources), signal, logger),
      runWorker(createHealthKeeper(context, rules), signal, logger),
      shared("rules", 1, () => [createUpkeep(context), createFeedFollower(context, client)]),
      shared("rebuild", storage.shardCount, ({ shard }) => [rebuilder(shard)]),
    ],
    matcher: () => [
      shared("matcher", storage.log.partitionCount, (lease) => [createMatcher(context, lease)]),
      shared("relay", storage.shardCount, (lease) => [createRelay(context, lease)]),
      shared("accounts", 1, () => [createEraser(context)]),
    ],
    notifier: () => [shared("notifier", storage.shardCount, (lease) => createNotifiers({ context, lease, send }))],
  };
  await Promise.all(roles.flatMap((role) => loops[role]()));
}
