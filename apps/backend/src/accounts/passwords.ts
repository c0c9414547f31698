import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import { Refusal } from "../runtime/refusal.ts";

// One of OWASP's settings for scrypt. It takes 32 MB, which a NAS can spare.
const COST = { N: 2 ** 15, r: 8, p: 3 };
const MOST_WAITING = 50;
// Node's four threads also read files and look up names.
const limit = pLimit(2);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

/** It takes as long with no stored hash, so that the time does not tell which addresses have accounts. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  if (!stored) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = stored.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "hex"));
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  if (limit.pendingCount >= MOST_WAITING) {
    throw new Refusal("too_many", "Too many people are signing in at once. Try again in a moment.");
  }
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return limit(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key))),
      ),
  );
}
