import type { Role } from "@lowtide/shared";
import { issueCredential } from "../accounts/credentials.ts";
import { setRole } from "../accounts/staff.ts";
import { createUser, emailSchema } from "../accounts/users.ts";
import { withContext } from "./with-context.ts";

export async function addUser(
  typed: string,
  { role, printToken }: { role: Role; printToken?: boolean },
): Promise<void> {
  const { data: email } = emailSchema.safeParse(typed);
  if (!email) throw new Error(`"${typed}" is not an email address.`);
  await withContext(async (context) => {
    const { id: userId } = await createUser(context, { email, emailConfirmed: true });
    await setRole(context, userId, role);
    console.log(`Added ${email} with the role ${role}.`);
    if (printToken) console.log((await issueCredential(context, { userId, kind: "api", name: "Command line" })).token);
  });
}
