import { DAY } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { hashPassword } from "./passwords.ts";
import { hashSecret, newSecret } from "./secrets.ts";
import { claimFirstAdmin, hasAdmin } from "./staff.ts";
import { createUser, findUser, type NewUser, updateUser } from "./users.ts";

const LINK_LIFE = 7 * DAY;
const USED = "This link has been used: the server has its admin. Sign in instead.";

export type Applicant = Pick<NewUser, "email" | "timeZone" | "locale"> & { password: string };

/** A new link, unless there is an admin. The secret is in the fragment, which no server or proxy sees. */
export async function newSetupLink(context: Context): Promise<string | undefined> {
  if (await hasAdmin(context)) return undefined;
  const secret = newSecret();
  const createdAt = context.now();
  const life = { createdAt, expiresAt: createdAt + LINK_LIFE, revision: 0 };
  await context.storage.tables.invitations.swap({ purpose: "setup", id: hashSecret(secret), role: "admin", ...life });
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
  return updateUser(context, user.id, { role: "admin", emailConfirmed: true, passwordHash });
}
