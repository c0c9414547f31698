import { DAY, type Role } from "@lowtide/shared";
import { sendAccountMail } from "../notify/channels/mailer.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { takeRow, wholeRange } from "../storage/access.ts";
import type { Invitation, User } from "../storage/records/accounts.ts";
import { hashSecret, newSecret } from "./secrets.ts";
import { setRole } from "./staff.ts";
import { createUser, findUser, type NewUser } from "./users.ts";

const LIFE = 7 * DAY;
const SPENT = "This invitation has been used, was revoked or has expired. Ask for a new one.";

/** The secret belongs in a link's fragment, which no server or proxy sees. */
export async function storeInvitation(
  { storage, now }: Context,
  terms: Pick<Invitation, "purpose" | "role" | "email">,
): Promise<{ invitation: Invitation; secret: string }> {
  const secret = newSecret();
  const invitation = { ...terms, id: hashSecret(secret), createdAt: now(), expiresAt: now() + LIFE, revision: 0 };
  await storage.tables.invitations.swap(invitation);
  return { invitation, secret };
}

/** The admin always gets the link, so that inviting works with no mail server. */
export async function invite(
  context: Context,
  inviter: User,
  { email, role }: { email?: string; role: Role },
): Promise<{ invitation: Invitation; link: string; mailed: boolean }> {
  if (email && (await findUser(context, email))) throw new Refusal("conflict", `${email} has an account already.`);
  const { invitation, secret } = await storeInvitation(context, { purpose: "join", email, role });
  const link = `${context.settings.publicUrl}/invitation#${secret}`;
  if (!email || !context.settings.smtpUrl) return { invitation, link, mailed: false };
  const text = `${inviter.email} invites you to their Lowtide, a price tracker. To join, open this link within 7 days:\n\n${link}\n`;
  const { outcome } = await sendAccountMail(context, { to: email, subject: "An invitation to Lowtide", text });
  return { invitation, link, mailed: outcome === "accepted" };
}

export function listInvitations({ storage }: Context): Promise<Invitation[]> {
  return wholeRange(storage.tables.invitations, { purpose: "join" }, { sortKey: ({ id }) => [id] });
}

export async function openInvitation({ storage }: Context, secret: string): Promise<Invitation> {
  const invitation = await storage.tables.invitations.get({ purpose: "join", id: hashSecret(secret) });
  if (!invitation) throw new Refusal("forbidden", SPENT);
  return invitation;
}

export async function revokeInvitation({ storage }: Context, id: string): Promise<void> {
  const invitation = await storage.tables.invitations.get({ purpose: "join", id });
  if (!invitation) throw new Refusal("not_found", "There is no such invitation. It may have been used.");
  await storage.tables.invitations.remove(invitation);
}

/** An invitation that names an address makes the account for that address, and vouches for it. */
export async function acceptInvitation(
  context: Context,
  invitation: Invitation,
  fields: Partial<NewUser>,
): Promise<User> {
  const { invitations } = context.storage.tables;
  const email = invitation.email ?? fields.email;
  if (!email) throw new Refusal("invalid", "email is missing.");
  if (!(await takeRow(invitations, invitation))) throw new Refusal("forbidden", SPENT);
  const emailConfirmed = invitation.email !== undefined;
  const user = await createUser(context, { ...fields, email, emailConfirmed }).catch(async (error) => {
    // An address that is taken must not cost the invitation.
    if (error instanceof Refusal) await invitations.swap({ ...invitation, revision: 0 });
    throw error;
  });
  return setRole(context, user.id, invitation.role);
}
