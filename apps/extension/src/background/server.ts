// Every request of the extension's is made here. None carries a cookie or a referrer.

import type { AppRouter } from "@lowtide/backend/api/router";
import type { ServedRules } from "@lowtide/extractors/bundle";
import { SECOND } from "@lowtide/shared";
import { createTRPCClient, httpLink, isTRPCClientError, type TRPCClient } from "@trpc/client";
import browser, { type DeclarativeNetRequest } from "webextension-polyfill";
import { load } from "../store.ts";

export type Account = TRPCClient<AppRouter>;

const UNREACHABLE = "Your Lowtide server cannot be reached.";
const NOT_LOWTIDE = "That address does not answer as a Lowtide server does.";
const PUBLIC_WAIT = 8 * SECOND;
/** Looking at a shop's page takes long, and Chrome stops the background after 30 s without an answer. */
const ACCOUNT_WAIT = 28 * SECOND;

/** The server answered, and said no. */
class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

async function send(address: RequestInfo | URL, init: RequestInit, wait: number): Promise<Response> {
  const anonymous = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" } as const;
  return fetch(address, { ...init, ...anonymous, signal: AbortSignal.timeout(wait) }).catch((cause) => {
    throw new Error(UNREACHABLE, { cause });
  });
}

/**
 * A POST names the extension's origin, and Firefox gives each install its own. That would tie a report to the
 * account's calls, so the header is taken off public calls to this server.
 */
export function hideOrigin(server: string | null): Promise<void> {
  const rule: DeclarativeNetRequest.Rule = {
    id: 1,
    condition: { urlFilter: `|${server}/api/v1/`, initiatorDomains: [location.host] },
    action: { type: "modifyHeaders", requestHeaders: [{ header: "origin", operation: "remove" }] },
  };
  return browser.declarativeNetRequest.updateDynamicRules({ removeRuleIds: [rule.id], addRules: server ? [rule] : [] });
}

async function consentedServer(): Promise<string> {
  const { server } = await load("server");
  if (!server) throw new Error("Set Lowtide up first.");
  return server;
}

interface PublicCall {
  /** Makes it a POST. */
  body?: object;
  /** Asks the server even if the browser holds a recent reply. */
  fresh?: boolean;
  /** Only for the first call, which follows the user's consent. */
  server?: string;
}

/** A REST call that names no account. */
export async function callPublic<Reply>(path: string, { body, fresh, server }: PublicCall = {}): Promise<Reply> {
  const post = body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const address = `${server ?? (await consentedServer())}/api/v1${path}`;
  const response = await send(address, { ...post, cache: fresh ? "no-cache" : "default" }, PUBLIC_WAIT);
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply) return reply;
  if (typeof reply?.message === "string") throw new Refused(response.status, reply.message);
  throw new Error(response.status >= 500 ? UNREACHABLE : NOT_LOWTIDE);
}

export async function fetchRules(server?: string): Promise<ServedRules> {
  const served = await callPublic<ServedRules>("/rules/bundles", { server, fresh: true });
  if (!Array.isArray(served.keys)) throw new Error(NOT_LOWTIDE);
  return served;
}

/** Calls in the paired account's name. */
export async function openAccount(): Promise<Account> {
  const { device } = await load("device");
  if (!device) throw new Error("Pair the extension with your account first.");
  const link = httpLink({
    url: `${await consentedServer()}/trpc`,
    headers: { authorization: `Bearer ${device.token}` },
    fetch: (address, init) => send(address, { ...init }, ACCOUNT_WAIT),
  });
  return createTRPCClient<AppRouter>({ links: [link] });
}

export function httpStatusOf(error: unknown): number | undefined {
  if (error instanceof Refused) return error.status;
  return isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;
}

export function describeFailure(error: unknown): string {
  if (httpStatusOf(error) === 401) return "This browser's pairing has ended. Pair it again.";
  // A proxy's error page is no answer of Lowtide's.
  if (isTRPCClientError(error) && httpStatusOf(error) === undefined) return UNREACHABLE;
  return error instanceof Error ? error.message : String(error);
}
