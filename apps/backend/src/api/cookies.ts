import { DAY, MINUTE, SECOND } from "@lowtide/shared";
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Settings } from "../runtime/settings/settings.ts";
import { isHttps } from "./origin-rules.ts";

const LIVES = {
  // The longest that browsers keep a cookie. The server decides when a session ends.
  session: 400 * DAY,
  oidc: 15 * MINUTE,
};

export type CookiePurpose = keyof typeof LIVES;

export function readCookie(
  settings: Settings,
  { headers }: FastifyRequest,
  purpose: CookiePurpose,
): string | undefined {
  return headers.cookie && parseCookie(headers.cookie)[cookieName(settings, purpose)];
}

export function cookieWriter(
  settings: Settings,
  reply: FastifyReply,
): (purpose: CookiePurpose, value: string | null) => void {
  return (purpose, value) => {
    const maxAge = value === null ? 0 : LIVES[purpose] / SECOND;
    const attributes = { maxAge, secure: isHttps(settings), httpOnly: true, sameSite: "lax", path: "/" } as const;
    reply.header(
      "set-cookie",
      stringifySetCookie({ name: cookieName(settings, purpose), value: value ?? "", ...attributes }),
    );
  };
}

/** Browsers share cookies between ports, so over plain HTTP the name holds the port. */
function cookieName(settings: Settings, purpose: CookiePurpose): string {
  return isHttps(settings)
    ? `__Host-lowtide-${purpose}`
    : `lowtide-${purpose}-${new URL(settings.publicUrl).port || 80}`;
}
