import type { Role } from "@lowtide/shared";
import { issueCredential } from "../accounts/credentials.ts";
import { deleteAccount } from "../accounts/delete-account.ts";
import { newResetLink } from "../accounts/reset-password.ts";
import { setRole } from "../accounts/staff.ts";
import { createUser, emailSchema, userByEmail } from "../accounts/users.ts";
import type { Context } from "../runtime/context.ts";
import { scanPages } from "../storage/access.ts";
import { withContext } from "./with-context.ts";

export async function addUser(typed: string, options: { role: Role; printToken?: boolean }): Promise<void> {
  const { data: email } = emailSchema.safeParse(typed);
  if (!email) throw new Error(`"${typed}" is not an email address.`);
  await withContext(async (context) => {
    const { id } = await createUser(context, { email, emailConfirmed: true });
    await setRole(context, id, options.role);
    console.log(`Added ${email} with the role ${options.role}.`);
    await printResetLink(context, id);
    if (options.printToken) console.log(`Their API token:\n${await newToken(context, id)}`);
  });
}

export function resetUser(email: string): Promise<void> {
  return withContext(async (context) => printResetLink(context, (await userByEmail(context, email)).id));
}

export function printToken(email: string): Promise<void> {
  return withContext(async (context) => console.log(await newToken(context, (await userByEmail(context, email)).id)));
}

export function changeRole(email: string, role: Role): Promise<void> {
  return withContext(async (context) => {
    const user = await setRole(context, (await userByEmail(context, email)).id, role);
    console.log(`${user.email} now has the role ${user.role}.`);
  });
}

export function listUsers(): Promise<void> {
  return withContext(async ({ storage }) => {
    for await (const users of scanPages(storage.tables.users)) {
      users.sort((one, other) => one.createdAt - other.createdAt);
      console.log(users.map(({ email, role }) => `${email}\t${role}`).join("\n"));
    }
  });
}

export function deleteUser(email: string): Promise<void> {
  return withContext(async (context) => {
    const user = await userByEmail(context, email);
    await deleteAccount(context, user.id);
    console.log(`Deleted ${user.email}.`);
  });
}

async function printResetLink(context: Context, userId: string): Promise<void> {
  console.log(
    `They can choose a password with this link, once, within 3 days:\n${await newResetLink(context, userId)}`,
  );
}

async function newToken(context: Context, userId: string): Promise<string> {
  return (await issueCredential(context, { userId, kind: "api", name: "Command line" })).token;
}
