import type { Lease } from "../runtime/cluster/share-work.ts";
import type { Context } from "../runtime/context.ts";
import type { Sender } from "./message.ts";

/** What the notifier of one shard works with. */
export interface Courier {
  context: Context;
  lease: Lease;
  send: Sender;
}

/** A notifier that was paused past its lease must leave the shard's alerts to their new owner. */
export function assertHeld({ lease }: Courier): void {
  if (!lease.isHeld()) throw new Error("The shard has passed to another notifier.");
}
