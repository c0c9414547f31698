import { DAY, HOUR, SECOND } from "@lowtide/shared";
import { NO_SMTP, sendAccountMail } from "../notify/channels/mailer.ts";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { type Caller, findCaller, issueCredential, revokeCredential, revokeCredentials } from "./credentials.ts";
import { hashPassword } from "./passwords.ts";
import { findUser, releaseLogin, updateUser } from "./users.ts";

const reached = "Too many password resets were asked for.";
const BY_ADDRESS = { name: "resets-by-address", points: 10, seconds: HOUR / SECOND, reached };
const BY_ACCOUNT = { name: "resets-by-account", points: 3, seconds: HOUR / SECOND, reached };

/** One that an operator hands over lasts longer than one that goes straight to a mailbox. */
export async function newResetLink(context: Context, userId: string, { mailed = false } = {}): Promise<string> {
  const lifeMs = mailed ? HOUR : 3 * DAY;
  const { token } = await issueCredential(context, { userId, kind: "reset", name: "Password reset", mailed, lifeMs });
  return `${context.settings.publicUrl}/reset#${token}`;
}

/** It does not wait for the mail, so that neither its answer nor its time tells whether the account exists. */
export async function requestReset(
  context: Context,
  { email, address }: { email: string; address: string },
): Promise<void> {
  if (!context.settings.smtpUrl) throw new Refusal("conflict", `${NO_SMTP} An admin can give you a reset link.`);
  await spend(context.storage, BY_ADDRESS, { key: address });
  await spend(context.storage, BY_ACCOUNT, { key: email });
  mailResetLink(context, email).catch((error) => context.logger.warn({ err: error }, "A reset link was not sent"));
}

async function mailResetLink(context: Context, email: string): Promise<void> {
  const user = await findUser(context, email);
  if (!user || user.closing) return;
  const link = await newResetLink(context, user.id, { mailed: true });
  const text = `To choose a new password, open this link within an hour:\n\n${link}\n\nIf you did not ask for it, do nothing.\n`;
  const result = await sendAccountMail(context, { to: email, subject: "Your Lowtide password", text });
  if (result.outcome !== "accepted") throw new Error(result.detail);
}

export async function resetPassword(context: Context, token: string, password: string): Promise<User> {
  const found = await findCaller(context, token, ["reset"]);
  const passwordHash = found && (await hashPassword(password));
  if (!found || !passwordHash || !(await revokeCredential(context, found.credential))) {
    throw new Refusal("forbidden", "This link has been used or has expired. Ask for a new one.");
  }
  const { user, credential } = found;
  return takeOver(context, user, { passwordHash, emailConfirmed: user.emailConfirmed || credential.mailed });
}

/**
 * Gives an account to whoever proved a right to it, and shuts out anyone who was in it before.
 * An account that nobody could sign in to keeps the tokens that the operator printed for it.
 */
export async function takeOver(
  context: Context,
  user: User,
  change: Pick<User, "passwordHash" | "emailConfirmed">,
): Promise<User> {
  const wasOpen = Boolean(user.passwordHash || user.providerLogin);
  const updated = await updateUser(context, user.id, { ...change, providerLogin: undefined });
  await releaseLogin(context, user.providerLogin, user.id);
  await revokeCredentials(context, user.id, ({ kind }) => wasOpen || kind === "reset");
  return updated;
}

/** Signs out every other browser. */
export async function changePassword(context: Context, { user, credential }: Caller, password: string): Promise<void> {
  await updateUser(context, user.id, { passwordHash: await hashPassword(password) });
  await revokeCredentials(
    context,
    user.id,
    ({ id, kind }) => id !== credential.id && (kind === "session" || kind === "reset"),
  );
}
