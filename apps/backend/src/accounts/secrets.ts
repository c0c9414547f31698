import { hash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(24).toString("hex");
}

/** A random secret cannot be guessed, so a quick hash is enough. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret, "hex");
}
