// Whose token a chart read or a report carries. Neither touches the user's own data, so the answer may be a little old.
import { SECOND } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import type { Credential } from "../storage/records/accounts.ts";
import { type Caller, findCaller, SHUT_OUT_TOPIC, userIdIn } from "./credentials.ts";

/** A signal can be lost, and on SQLite a command run beside the server sends it none. */
export const READER_LIFE = 10 * SECOND;
const MOST_USERS = 20_000;

/** A user's tokens, all looked up since one time. They are forgotten together. */
interface Known {
  since: number;
  byToken: Map<string, Caller>;
}

const knownUsers = perContext(({ storage }) => {
  const known = new LRUCache<string, Known>({ max: MOST_USERS });
  storage.signals.listen(SHUT_OUT_TOPIC, (userId) => known.delete(userId));
  return known;
});

/** As `findCaller`, from memory. This process forgets a revoked token at once, and any other within `READER_LIFE`. */
export async function findReader(
  context: Context,
  token: string,
  kinds: Credential["kind"][],
): Promise<Caller | undefined> {
  const [users, userId, now] = [knownUsers(context), userIdIn(token), context.now()];
  if (!userId) return undefined;
  let known = users.get(userId);
  if (!known || now < known.since || now >= known.since + READER_LIFE) {
    // Stored before the look-up, so that a revocation meanwhile takes its answer away too.
    known = { since: now, byToken: new Map() };
    users.set(userId, known);
  }
  const kept = known.byToken.get(token);
  if (kept && kinds.includes(kept.credential.kind) && now < (kept.credential.expiresAt ?? Infinity)) return kept;
  const caller = await findCaller(context, token, kinds);
  if (caller) known.byToken.set(token, caller);
  return caller;
}
