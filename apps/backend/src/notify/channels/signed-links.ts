import { createHmac, timingSafeEqual } from "node:crypto";
import { DAY } from "@lowtide/shared";
import { newSecret } from "../../accounts/secrets.ts";
import type { Context } from "../../runtime/context.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { signingKey } from "./signing-keys.ts";

export const LINK_PATH = "/links";

const LIFETIMES = {
  snooze: 14 * DAY,
  lower: 14 * DAY,
  bought: 14 * DAY,
  confirm: 3 * DAY,
  unsubscribe: 365 * DAY,
};

export type LinkAction = keyof typeof LIFETIMES;

/** What a link lets its holder do, with no sign-in. */
export interface LinkGrant {
  action: LinkAction;
  userId: string;
  /** Of the watch or the channel. */
  id: string;
}

export async function linkSigner(context: Context): Promise<(grant: LinkGrant) => string> {
  const sign = await signer(context);
  return ({ action, userId, id }) => {
    const payload = Buffer.from(JSON.stringify([action, userId, id, context.now() + LIFETIMES[action]]));
    const encoded = payload.toString("base64url");
    return `${context.settings.publicUrl}${LINK_PATH}?token=${encoded}.${sign(encoded)}`;
  };
}

export async function readLinkToken(context: Context, token: string): Promise<LinkGrant> {
  const sign = await signer(context);
  const [encoded = ""] = token.split(".", 1);
  const expected = Buffer.from(`${encoded}.${sign(encoded)}`);
  const given = Buffer.from(token);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Refusal("forbidden", "This link is not valid. Check that all of it was copied from the email.");
  }
  const [action, userId, id, expiresAt] = JSON.parse(Buffer.from(encoded, "base64url").toString());
  if (expiresAt <= context.now()) throw new Refusal("forbidden", "This link has expired. Sign in to make the change.");
  return { action, userId, id };
}

async function signer({ storage }: Context): Promise<(text: string) => string> {
  const key = await signingKey(storage, "links", newSecret);
  return (text) => createHmac("sha256", key).update(text).digest("base64url");
}
