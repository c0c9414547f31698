// Which account an identity from the provider opens.
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { acceptInvitation, listInvitations } from "./invitations.ts";
import type { Identity } from "./oidc.ts";
import { claimLogin, createUser, findUser, releaseLogin, updateUser } from "./users.ts";

/** An address links the two only when both sides know that it is this person's, and only the first time. */
export async function accountFor(context: Context, identity: Identity): Promise<User> {
  const { email, emailVerified } = identity;
  const known = await findUser(context, loginName(identity));
  if (known && !known.closing) return known;
  if (!email) throw new Refusal("forbidden", "The provider gave no email address for you.");
  const namesake = await findUser(context, email);
  if (namesake && !(emailVerified && namesake.emailConfirmed && !namesake.providerLogin && !namesake.closing)) {
    const remedy = "Sign in with its password, and link the provider in your settings.";
    throw new Refusal(
      "forbidden",
      `There is an account for ${email}, and Lowtide cannot tell that it is yours. ${remedy}`,
    );
  }
  return linkIdentity(context, namesake ?? (await admitNewcomer(context, email, emailVerified)), identity);
}

export async function linkIdentity(context: Context, user: User, identity: Identity): Promise<User> {
  const providerLogin = loginName(identity);
  if (!(await claimLogin(context, providerLogin, user.id))) {
    throw new Refusal("conflict", "That sign-in belongs to another Lowtide account.");
  }
  if (user.providerLogin !== providerLogin) await releaseLogin(context, user.providerLogin, user.id);
  return updateUser(context, user.id, { providerLogin });
}

async function admitNewcomer(context: Context, email: string, emailConfirmed: boolean): Promise<User> {
  const invitation = emailConfirmed && (await listInvitations(context)).find((candidate) => candidate.email === email);
  if (invitation) return acceptInvitation(context, invitation, {});
  const { signUp, oidc } = context.settings;
  if (signUp === "open" || oidc?.signUp === "open") return createUser(context, { email, emailConfirmed });
  throw new Refusal("forbidden", `There is no account for ${email}. Ask an admin for an invitation.`);
}

/** No email address holds a space. */
function loginName({ issuer, subject }: Identity): string {
  return `${issuer} ${subject}`;
}
