import { isDeepStrictEqual } from "node:util";
import { gatheredResults } from "../../storage/gathered.ts";
import type { Context } from "../context.ts";
import { perContext } from "../per-context.ts";
import { runWorker, Tasks } from "../worker.ts";
import { BEAT_INTERVAL, join } from "./membership.ts";
import { rebalance } from "./rebalance.ts";
import type { SharedWork } from "./share-work.ts";

interface Run {
  stop: AbortController;
  /** Once true it stays true, since the shard may have changed hands meanwhile. */
  isLost(): boolean;
}

const assignmentsOf = perContext(({ storage }) =>
  gatheredResults((keys: { work: string }[]) => storage.tables.assignments.getMany(keys)),
);

/** Leases are kept in the tables, so losing Redis moves none. Signals only make a hand-over prompt. */
export async function keepLeases(context: Context, work: SharedWork): Promise<void> {
  const { storage, logger } = context;
  const { assignments } = storage.tables;
  const { name, shardCount, signal } = work;
  const topic = `leases:${name}`;
  const { membership, leave } = join(context);
  const runs = new Map<number, Run>();
  const tasks = new Tasks();
  const drained = new AbortController();
  let wake = (): void => {};

  function start(shard: number, holder: string): void {
    const stop = new AbortController();
    let lost = false;
    const isLost = (): boolean => {
      lost ||= !membership.isTrusted() || membership.id !== holder;
      if (lost) stop.abort();
      return lost;
    };
    runs.set(shard, { stop, isLost });
    const ended = work
      .run({ shard, signal: stop.signal, isHeld: () => !isLost() })
      .catch((error) => logger.error({ err: error, work: name, shard }, "Work on a shard failed, and will start again"))
      .then(() => {
        lost = true;
        runs.delete(shard);
        if (stop.signal.aborted) wake();
      });
    tasks.start(ended);
  }

  function endLostRuns(): void {
    for (const run of runs.values()) run.isLost();
  }

  /** Gives false if another process changed the shares first. */
  async function takeTurn(): Promise<boolean> {
    await membership.beat();
    endLostRuns();
    const stored = (await assignmentsOf(context)([{ work: name }]))[0];
    const shares = { members: stored?.members ?? [], owners: stored?.owners ?? Array(shardCount).fill(null) };
    const me = membership.id;
    const dead = await membership.findDead(name, [...shares.members, ...shares.owners]);
    const standing = { me, dead, running: new Set(runs.keys()), leaving: signal.aborted };
    const { next, wanted } = rebalance(shares, standing);
    if (!isDeepStrictEqual(next, shares)) {
      if (!(await assignments.swap({ work: name, ...next, revision: stored?.revision ?? 0 }))) return false;
      storage.signals.send(topic, "");
    }
    for (const [shard, { stop }] of runs) if (!wanted.includes(shard)) stop.abort();
    // Other work's beat may have joined again under a new id meanwhile.
    const mayStart = !signal.aborted && membership.isTrusted() && membership.id === me;
    if (mayStart) for (const shard of wanted) if (!runs.has(shard)) start(shard, me);
    return true;
  }

  function stopAll(): void {
    for (const { stop } of runs.values()) stop.abort();
    wake();
  }

  async function step(): Promise<number> {
    if (!signal.aborted || runs.size > 0) return (await takeTurn()) ? BEAT_INTERVAL : 0;
    drained.abort();
    try {
      // The heartbeat may go on for other work, so the shards are given up by name.
      while (!(await takeTurn()));
    } finally {
      await leave();
    }
    return 0;
  }

  signal.addEventListener("abort", stopAll);
  // A turn can wait on the database for longer than a lease lasts.
  const watchdog = setInterval(endLostRuns, BEAT_INTERVAL / 4);
  const listen = (wakeKeeper: () => void): (() => void) => {
    wake = wakeKeeper;
    return storage.signals.listen(topic, wakeKeeper);
  };
  await runWorker({ step, settled: () => tasks.settled(), listen }, drained.signal, logger);
  clearInterval(watchdog);
  signal.removeEventListener("abort", stopAll);
}
