import { MINUTE } from "@lowtide/shared";
import * as z from "zod";
import type { Context } from "../runtime/context.ts";
import { scatteredId } from "../runtime/ids.ts";
import { Refusal } from "../runtime/refusal.ts";
import { updateRow } from "../storage/access.ts";
import type { User } from "../storage/records/accounts.ts";

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, "must be an email address, such as name@example.org");

export type NewUser = Pick<User, "email"> &
  Partial<Pick<User, "emailConfirmed" | "passwordHash" | "timeZone" | "locale">>;

export type Applicant = Pick<NewUser, "email" | "timeZone" | "locale"> & { password: string };

/** Everyone starts with the role `user`. `email` has been through `emailSchema`. */
export async function createUser(context: Context, fields: NewUser): Promise<User> {
  const createdAt = context.now();
  const id = scatteredId();
  if (!(await claimLogin(context, fields.email, id))) {
    throw new Refusal("conflict", `There is already an account for ${fields.email}.`);
  }
  const timeZone = fields.timeZone ?? "UTC";
  const user: User = { ...fields, id, role: "user", createdAt, digestSeconds: 60, timeZone, revision: 0 };
  return (await context.storage.tables.users.swap(user)) as User;
}

/** False when the name is another user's. A claim whose user was never stored is free again after a minute. */
export async function claimLogin({ storage, now }: Context, name: string, userId: string): Promise<boolean> {
  const { logins, users } = storage.tables;
  const held = await logins.get({ name });
  if (held?.userId === userId) return true;
  if (held && (now() - held.claimedAt < MINUTE || (await users.get({ id: held.userId })))) return false;
  return Boolean(await logins.swap({ name, userId, claimedAt: now(), revision: held?.revision ?? 0 }));
}

export async function releaseLogin({ storage }: Context, name: string | undefined, userId: string): Promise<void> {
  const held = name === undefined ? undefined : await storage.tables.logins.get({ name });
  if (held?.userId === userId) await storage.tables.logins.remove(held);
}

/** By email address, or by any other name that `claimLogin` was given. */
export async function findUser({ storage }: Context, name: string): Promise<User | undefined> {
  const login = await storage.tables.logins.get({ name });
  return login && storage.tables.users.get({ id: login.userId });
}

/** For the operator's commands, which take an address as it was typed. */
export async function userByEmail(context: Context, email: string): Promise<User> {
  const user = await findUser(context, email.trim().toLowerCase());
  if (!user) throw new Refusal("not_found", `There is no account for ${email}.`);
  return user;
}

export async function getUser({ storage }: Context, id: string): Promise<User> {
  return existing(await storage.tables.users.get({ id }));
}

export async function updateUser({ storage }: Context, id: string, change: Partial<User>): Promise<User> {
  return existing(await updateRow(storage.tables.users, { id }, (user) => user && { ...user, ...change }));
}

function existing(user: User | undefined): User {
  if (!user) throw new Refusal("not_found", "There is no such user.");
  return user;
}
