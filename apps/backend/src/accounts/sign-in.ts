import type { Context } from "../runtime/context.ts";
import { type Limit, refund, spend } from "../runtime/limits.ts";
import type { User } from "../storage/records/accounts.ts";
import { isPassword } from "./passwords.ts";
import { findUser } from "./users.ts";

const failures = (name: string, points: number): Limit => ({
  name,
  points,
  seconds: 15 * 60,
  reached: "Too many sign-in attempts.",
});
// The tightest limit is on the pair, so that a stranger at one address cannot lock a user out.
const BY_PAIR = failures("sign-in-pair", 10);
const BY_ADDRESS = failures("sign-in-address", 50);
const BY_ACCOUNT = failures("sign-in-account", 100);

export interface Attempt {
  email: string;
  password: string;
  /** The network address that it comes from. */
  address: string;
}

/** Gives the user if it is right. An attempt is counted before it is judged, so that many at once cannot pass a limit together. */
export async function checkPassword(
  context: Context,
  { email, password, address }: Attempt,
): Promise<User | undefined> {
  const counted = [
    [BY_PAIR, `${address} ${email}`],
    [BY_ADDRESS, address],
    [BY_ACCOUNT, email],
  ] as const;
  for (const [limit, key] of counted) await spend(context.storage, limit, { key });
  const user = await findUser(context, email);
  const isRight = await isPassword(password, user?.passwordHash);
  if (!user || user.closing || !isRight) return undefined;
  await Promise.all(counted.map(([limit, key]) => refund(context.storage, limit, key)));
  return user;
}
