import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { storeInvitation } from "./invitations.ts";
import { hashPassword } from "./passwords.ts";
import { takeOver } from "./reset-password.ts";
import { hashSecret } from "./secrets.ts";
import { claimFirstAdmin, hasAdmin } from "./staff.ts";
import { type Applicant, createUser, findUser, updateUser } from "./users.ts";

const USED = "This link has been used: the server has its admin. Sign in instead.";

/** A new link, unless there is an admin. */
export async function newSetupLink(context: Context): Promise<string | undefined> {
  if (await hasAdmin(context)) return undefined;
  const { secret } = await storeInvitation(context, { purpose: "setup", role: "admin" });
  return `${context.settings.publicUrl}/setup#${secret}`;
}

/** An account that has the address already, as after `lowtide user add`, becomes the admin. */
export async function setUpFirstAdmin(context: Context, token: string, applicant: Applicant): Promise<User> {
  if (await hasAdmin(context)) throw new Refusal("forbidden", USED);
  if (!(await context.storage.tables.invitations.get({ purpose: "setup", id: hashSecret(token) }))) {
    throw new Refusal("forbidden", "This link is incomplete or has expired. Start Lowtide again to get a new one.");
  }
  const { password, ...fields } = applicant;
  const passwordHash = await hashPassword(password);
  const known = await findUser(context, fields.email);
  const user = known ?? (await createUser(context, fields));
  if (!(await claimFirstAdmin(context, user.id))) throw new Refusal("forbidden", USED);
  await takeOver(context, user, { passwordHash, emailConfirmed: true });
  return updateUser(context, user.id, { role: "admin" });
}
