import { HOUR, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { hashPassword } from "./passwords.ts";
import { type Applicant, createUser } from "./users.ts";

const BY_ADDRESS = {
  name: "sign-ups",
  points: 10,
  seconds: HOUR / SECOND,
  reached: "Too many accounts were made from here.",
};

export async function signUp(context: Context, { password, ...fields }: Applicant, address: string): Promise<User> {
  if (context.settings.signUp === "closed")
    throw new Refusal("forbidden", "Sign-up is closed. Ask an admin for an invitation.");
  await spend(context.storage, BY_ADDRESS, { key: address });
  return createUser(context, { ...fields, passwordHash: await hashPassword(password) });
}
