// Leases that need no agreement between clocks. Each process times only itself: a holder trusts a heartbeat for less
// time than the others wait before they remove it, and a removed heartbeat can never be renewed.
import { randomUUID } from "node:crypto";
import { SECOND } from "@lowtide/shared";
import type { Heartbeat } from "../../storage/records/cluster.ts";
import type { Tables } from "../../storage/tables.ts";
import type { Context } from "../context.ts";
import { perContext } from "../per-context.ts";

export const BEAT_INTERVAL = SECOND;
const TRUSTED_FOR = 5 * SECOND;
const REMOVED_AFTER = 6 * SECOND;

const presenceOf = perContext((): { works: number; membership?: Membership } => ({ works: 0 }));

/** All the work that a process shares rests on one heartbeat, which ends when the last has left. */
export function join(context: Context): { membership: Membership; leave(): Promise<void> } {
  const presence = presenceOf(context);
  const membership = (presence.works++ > 0 && presence.membership) || new Membership(context.storage.tables.heartbeats);
  presence.membership = membership;
  return { membership, leave: async () => (--presence.works === 0 ? membership.end() : undefined) };
}

/** One process's presence among those that share work. */
class Membership {
  id = randomUUID();
  readonly #heartbeats: Tables["heartbeats"];
  #hasJoined = false;
  #beatAt = { steady: Number.NEGATIVE_INFINITY, wall: 0 };
  #beating: Promise<void> | undefined;
  /** By work: when each of the others' heartbeats was first seen as it is now. */
  readonly #seen = new Map<string, Map<string, { revision: number; at: number }>>();

  constructor(heartbeats: Tables["heartbeats"]) {
    this.#heartbeats = heartbeats;
  }

  /** The steady clock stops while a machine sleeps, and the wall clock can be set back, so both are asked. */
  isTrusted(): boolean {
    return this.#sinceBeat() < TRUSTED_FOR;
  }

  /** Renews the heartbeat if that is due. If the others have removed it, this process joins again under a new id. */
  async beat(): Promise<void> {
    if (this.#sinceBeat() < BEAT_INTERVAL / 2) return;
    this.#beating ??= this.#renew().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  async #renew(): Promise<void> {
    const at = { steady: performance.now(), wall: Date.now() };
    const stored = await this.#heartbeats.get({ member: this.id });
    if (!stored && this.#hasJoined) {
      this.id = randomUUID();
      this.#hasJoined = false;
    }
    if (!(await this.#heartbeats.swap(stored ?? { member: this.id, revision: 0 }))) return this.#renew();
    // After an outage everyone looks dead, so all are given their full time again.
    if (!this.isTrusted()) this.#seen.clear();
    this.#hasJoined = true;
    this.#beatAt = at;
  }

  /** Removes heartbeats that have stopped, and gives those of `members` that have none. */
  async findDead(work: string, members: (string | null)[]): Promise<Set<string>> {
    const others = [...new Set(members)].flatMap((member) => (member === null || member === this.id ? [] : member));
    const askedAt = performance.now();
    const heartbeats = await this.#heartbeats.getMany(others.map((member) => ({ member })));
    const before = this.#seen.get(work);
    const current = new Map();
    this.#seen.set(work, current);
    const dead = new Set(others);
    for (const heartbeat of heartbeats.filter((found): found is Heartbeat => found !== undefined)) {
      const { member, revision } = heartbeat;
      const earlier = before?.get(member);
      const seen = earlier?.revision === revision ? earlier : { revision, at: performance.now() };
      current.set(member, seen);
      if (askedAt - seen.at < REMOVED_AFTER || !(await this.#heartbeats.remove(heartbeat))) dead.delete(member);
    }
    return dead;
  }

  async end(): Promise<void> {
    const stored = await this.#heartbeats.get({ member: this.id });
    if (stored) await this.#heartbeats.remove(stored);
  }

  #sinceBeat(): number {
    return Math.max(performance.now() - this.#beatAt.steady, Date.now() - this.#beatAt.wall);
  }
}
