import type { Assignment } from "../../storage/records/cluster.ts";

export type Shares = Pick<Assignment, "members" | "owners">;

export interface Standing {
  me: string;
  /** Members and owners that have no heartbeat. */
  dead: ReadonlySet<string>;
  /** The shards that this process is still working on. */
  running: ReadonlySet<number>;
  leaving: boolean;
}

/**
 * One process's move towards equal shares. It takes only shards that have no living owner, and frees only those
 * that it has stopped working on. `wanted` is what it should work on once `next` is stored.
 */
export function rebalance(
  shares: Shares,
  { me, dead, running, leaving }: Standing,
): { next: Shares; wanted: number[] } {
  const members = shares.members.filter((member) => !dead.has(member) && !(leaving && member === me));
  if (!leaving && !members.includes(me)) members.push(me);
  const owners = shares.owners.map((owner) => (owner !== null && dead.has(owner) ? null : owner));
  const quota = leaving ? 0 : Math.ceil((owners.length - members.indexOf(me)) / members.length);
  const shardsOf = (owner: string | null): number[] => owners.flatMap((found, shard) => (found === owner ? shard : []));

  const mine = shardsOf(me);
  const wanted = [...mine, ...shardsOf(null)].slice(0, quota);
  for (const shard of mine) if (!running.has(shard)) owners[shard] = null;
  for (const shard of wanted) owners[shard] = me;
  return { next: { members, owners }, wanted };
}
