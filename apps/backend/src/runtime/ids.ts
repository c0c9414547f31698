import { hash, randomBytes } from "node:crypto";

export const NEW_ID = /^[\da-z]{22}$/;

let lastTick = 0;

/** A new id. Ids sort in the order that they were made. */
export function newId(now: number): string {
  lastTick = Math.max(lastTick + 1, now * 100);
  return lastTick.toString(36).padStart(10, "0") + randomBytes(6).toString("hex");
}

/** An id in hex that is as likely to fall anywhere in the order of such ids. */
export function scatteredId(): string {
  return randomBytes(11).toString("hex");
}

/** The same parts always give the same id. It is safe in a URL, a Message-ID and a push topic. */
export function derivedId(...parts: (string | number)[]): string {
  return hash("sha256", parts.join("\n"), "hex").slice(0, 24);
}
