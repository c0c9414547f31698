// Sessions and tokens. A token names its user, so checking one takes two reads by key.
import { DAY, HOUR } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { takeRow, wholeRange } from "../storage/access.ts";
import type { Credential, User } from "../storage/records/accounts.ts";
import { hashSecret, newSecret } from "./secrets.ts";

/** A session ends when it has not been used for this long. */
export const SESSION_LIFE = 30 * DAY;
const MOST_CREDENTIALS = 100;
/** Names a user who has lost a credential, or their account. */
export const SHUT_OUT_TOPIC = "shut-out";
const TOKEN = /^lt_([0-9a-z]{1,40})_([0-9a-f]{48})$/;

export interface Caller {
  user: User;
  credential: Credential;
}

export async function issueCredential(
  context: Context,
  { userId, kind, name, mailed, lifeMs }: Pick<Credential, "userId" | "kind" | "name" | "mailed"> & { lifeMs?: number },
): Promise<{ token: string; credential: Credential }> {
  const others = (await listCredentials(context, userId)).filter((other) => other.kind === kind);
  if (others.length >= MOST_CREDENTIALS) {
    if (kind === "api")
      throw new Refusal("too_large", `You can have ${MOST_CREDENTIALS} API tokens. Revoke one first.`);
    await Promise.all(others.slice(MOST_CREDENTIALS - 1).map((oldest) => revokeCredential(context, oldest)));
  }
  const secret = newSecret();
  const createdAt = context.now();
  const expiresAt = lifeMs === undefined ? undefined : createdAt + lifeMs;
  const credential = { userId, id: hashSecret(secret), kind, name, mailed, createdAt, expiresAt, revision: 0 };
  await context.storage.tables.credentials.swap(credential);
  return { token: `lt_${userId}_${secret}`, credential };
}

/** The user that a token claims to be of. */
export function userIdIn(token: string): string | undefined {
  return TOKEN.exec(token)?.[1];
}

export async function findCaller(
  context: Context,
  token: string,
  kinds: Credential["kind"][],
): Promise<Caller | undefined> {
  const [, userId, secret] = TOKEN.exec(token) ?? [];
  if (!userId || !secret) return undefined;
  const { credentials, users } = context.storage.tables;
  const [credential, user] = await Promise.all([
    credentials.get({ userId, id: hashSecret(secret) }),
    users.get({ id: userId }),
  ]);
  return credential && kinds.includes(credential.kind) && user && !user.closing ? { user, credential } : undefined;
}

/** Written at most once an hour. A full disk must not stop people from reading, so a failure is only logged. */
export async function noteUse({ storage, now, logger }: Context, credential: Credential): Promise<void> {
  if (now() - (credential.usedAt ?? 0) < HOUR) return;
  const expiresAt = credential.kind === "session" ? now() + SESSION_LIFE : credential.expiresAt;
  // In place, so that a credential which is kept in memory is not written again.
  Object.assign(credential, { usedAt: now(), expiresAt });
  await storage.tables.credentials
    .swap(credential)
    .catch((error) => logger.warn({ err: error }, "The use of a sign-in was not recorded"));
}

/** Last used first. */
export async function listCredentials({ storage }: Context, userId: string): Promise<Credential[]> {
  const rows = await wholeRange(storage.tables.credentials, { userId }, { sortKey: ({ id }) => [id] });
  return rows.sort((first, second) => (second.usedAt ?? second.createdAt) - (first.usedAt ?? first.createdAt));
}

/** True for the one call that removed it. */
export function revokeCredential({ storage }: Context, key: { userId: string; id: string }): Promise<boolean> {
  return takeRow(storage.tables.credentials, key).finally(() => storage.signals.send(SHUT_OUT_TOPIC, key.userId));
}

export async function revokeCredentials(
  context: Context,
  userId: string,
  isRevoked: (credential: Credential) => boolean,
): Promise<void> {
  const revoked = (await listCredentials(context, userId)).filter(isRevoked);
  await Promise.all(revoked.map((credential) => revokeCredential(context, credential)));
}
