// What keeps one stranger from spending a public server's checks. Maintainers and admins have no quota.
import { setTimeout } from "node:timers/promises";
import { DAY, MINUTE, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { listWatches } from "../watches/manage-watches.ts";
import { newSecret } from "./secrets.ts";

const LINKS_A_DAY_PER_WATCH = 4;
const LONGEST_TURN = 2 * MINUTE;
const LONGEST_WAIT = 10 * SECOND;
const LOOK_AGAIN = 25;

/** Runs `add` if there is room for one more watch. A refused `add` gives its room back. */
export type AddWatch = <Added>(add: () => Promise<Added>) => Promise<Added>;

function quotaOf({ settings }: Context, user: User): number {
  return user.role === "user" ? settings.watchQuota : 0;
}

/** A listing is checked even when nobody watches it, so pasting links has a quota of its own. */
export async function countLinks(context: Context, user: User, cost: number): Promise<void> {
  const points = quotaOf(context, user) * LINKS_A_DAY_PER_WATCH;
  if (points === 0) return;
  const limit = { name: "links", points, seconds: DAY / SECOND, reached: `You can add ${points} links a day.` };
  await spend(context.storage, limit, { key: user.id, cost });
}

/** Everything that adds or restores watches goes through here. A user's calls take turns, so the count holds. */
export async function withinWatchQuota<Result>(
  context: Context,
  user: User,
  work: (addWatch: AddWatch) => Promise<Result>,
): Promise<Result> {
  const quota = quotaOf(context, user);
  if (quota === 0) return work((add) => add());
  const endTurn = await takeTurn(context, `adding-watches:${user.id}`);
  try {
    let room = quota - (await listWatches(context, user.id, { limit: quota })).length;
    return await work(async (add) => {
      if (room <= 0) throw new Refusal("forbidden", `You can have ${quota} watches on this server. Delete one first.`);
      room -= 1;
      return add().catch((error) => {
        room += 1;
        throw error;
      });
    });
  } finally {
    await endTurn();
  }
}

async function takeTurn({ storage: { volatile } }: Context, key: string): Promise<() => Promise<unknown>> {
  const mine = newSecret();
  for (let waited = 0; waited < LONGEST_WAIT; waited += LOOK_AGAIN) {
    const holder = await volatile.get(key);
    const isFree = holder === undefined || holder === "free";
    if (isFree && (await volatile.swap({ key, expected: holder, next: mine, ttlMs: LONGEST_TURN }))) {
      return () => volatile.swap({ key, expected: mine, next: "free", ttlMs: SECOND });
    }
    await setTimeout(LOOK_AGAIN);
  }
  throw new Refusal("too_many", "Your other watches are still being added. Try again in a moment.");
}
