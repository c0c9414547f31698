import type { Context } from "../context.ts";
import { keepLeases } from "./lease-keeper.ts";

/** This process's right to work on one partition or shard. */
export interface Lease {
  shard: number;
  /** Aborts when the shard is to be handed over, or the process is stopping. */
  signal: AbortSignal;
  /** False once another process may have taken over, as after a long pause. Ask before anything that cannot be undone. */
  isHeld(): boolean;
}

export interface SharedWork {
  name: string;
  shardCount: number;
  signal: AbortSignal;
  /** Works on one shard until the lease's signal aborts. The shard is handed over when this resolves. */
  run(lease: Lease): Promise<void>;
}

/** Runs this process's share of the shards until the signal aborts. */
export async function shareWork(context: Context, work: SharedWork): Promise<void> {
  if (context.storage.kind === "cluster") return keepLeases(context, work);
  // The serving lock keeps any other process away.
  const { shardCount, signal, run } = work;
  await Promise.all(Array.from({ length: shardCount }, (_, shard) => run({ shard, signal, isHeld: () => true })));
}
