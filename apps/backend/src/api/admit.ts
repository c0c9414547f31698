import type { FastifyReply, FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import { type Caller, findCaller, noteUse } from "../accounts/credentials.ts";
import { findReader } from "../accounts/known-readers.ts";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { cookieWriter, readCookie } from "./cookies.ts";
import { isExtensionOrigin, isOwnOrigin } from "./origin-rules.ts";
import type { ApiContext } from "./trpc.ts";

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
  /** How many calls the request holds. */
  calls?: number;
  /** A chart read or a report. Neither touches a user's own data, so its caller is looked up and counted in memory. */
  isFrequent?: boolean;
}

/** The door to the API, for procedures and plain routes alike: checks the Origin, finds the caller, counts the call. */
export async function admit(services: Services, exchange: Exchange): Promise<ApiContext> {
  const { request, reply } = exchange;
  const { context } = services;
  const { authorization, "user-agent": userAgent = "" } = request.headers;
  // Any other scheme belongs to a proxy in front.
  const bearer = /^bearer(?: +(.*))?$/i.exec(authorization ?? "");
  const usesCookie = checkOrigin(context, { request, reply }, Boolean(bearer)) && !bearer;
  const session = usesCookie && readCookie(context.settings, request, "session");
  const find = exchange.isFrequent ? findReader : findCaller;
  let caller: Caller | undefined;
  if (bearer) caller = await find(context, bearer[1] ?? "", ["api", "device"]);
  else if (session) caller = await find(context, session, ["session"]);

  const address = networkOf(request.ip);
  await countCalls(context, caller?.user.id ?? address, exchange);
  if (bearer && !caller) throw new Refusal("signed_out", "This API token is wrong, has expired or was revoked.");
  if (caller) await noteUse(context, caller.credential);
  return { ...services, caller, address, userAgent, setCookie: cookieWriter(context.settings, reply) };
}

/** Whether cookies count. A token is never sent by a browser unasked, so a call with one may come from anywhere. */
function checkOrigin({ settings }: Context, { request, reply }: Exchange, hasToken: boolean): boolean {
  const { origin, host } = request.headers;
  if (origin === undefined || isOwnOrigin(settings, { origin, host })) return true;
  if (!hasToken && !isExtensionOrigin(origin)) {
    const setting = `LOWTIDE_PUBLIC_URL is ${settings.publicUrl}`;
    throw new Refusal(
      "forbidden",
      `This request comes from ${origin}, but ${setting}. Use that address, or change it.`,
    );
  }
  reply.header("access-control-allow-origin", "*").header("access-control-expose-headers", "etag, retry-after");
  return false;
}

async function countCalls({ settings: { apiRate }, storage }: Context, key: string, exchange: Exchange): Promise<void> {
  const { calls = 1, isFrequent = false } = exchange;
  if (apiRate === 0) return;
  const points = Math.max(1, Math.floor(apiRate));
  const reached = `This server takes ${apiRate} requests a second from one caller (LOWTIDE_API_RATE).`;
  const limit = {
    name: isFrequent ? "frequent" : "api",
    perProcess: isFrequent,
    points,
    seconds: Math.ceil(1 / apiRate),
    reached,
  };
  await spend(storage, limit, { key, cost: Math.min(calls, points) });
}

/** One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string | undefined = ""): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}
