/** Who works on the shards of one kind of work. */
export interface Assignment {
  work: string;
  /** The processes that want shards, in the order that they came. */
  members: string[];
  /** By shard. */
  owners: (string | null)[];
  revision: number;
}

/** A process swaps this to show that it is alive. Whoever removes it ends all of that process's leases. */
export interface Heartbeat {
  member: string;
  revision: number;
}

export const MOVE_JOB = "move";

/** How far a long walk over a table has come, so that it can go on after an interruption. */
export interface Progress {
  job: string;
  /** What the walk is for. Progress made for another cause does not count. */
  cause: string;
  cursor: string | null;
  /** Rows dealt with so far. */
  count: number;
  startedAt: number;
  done: boolean;
  revision: number;
}
