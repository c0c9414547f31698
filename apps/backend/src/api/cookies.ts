import { DAY, SECOND } from "@lowtide/shared";
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Settings } from "../runtime/settings.ts";

// The longest that browsers keep one. The server decides when a session ends.
const LONGEST_LIFE = 400 * DAY;

export interface Cookie {
  read(request: FastifyRequest): string | undefined;
  /** Null clears it. */
  write(reply: FastifyReply, value: string | null): void;
}

/** Browsers share cookies between ports, so over plain HTTP the name holds the port. */
export function ownCookie({ publicUrl }: Settings, purpose: string, lifeMs = LONGEST_LIFE): Cookie {
  const secure = publicUrl.startsWith("https:");
  const name = secure ? `__Host-lowtide-${purpose}` : `lowtide-${purpose}-${new URL(publicUrl).port || 80}`;
  return {
    read: ({ headers }) => parseCookie(headers.cookie ?? "")[name],
    write(reply, value) {
      const maxAge = value === null ? 0 : lifeMs / SECOND;
      const attributes = { maxAge, secure, httpOnly: true, sameSite: "lax", path: "/" } as const;
      reply.header("set-cookie", stringifySetCookie({ name, value: value ?? "", ...attributes }));
    },
  };
}
