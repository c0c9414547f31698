import type { Role } from "@lowtide/shared";
import { createTRPCClient, httpLink } from "@trpc/client";
import { expect, onTestFinished } from "vitest";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { setRole } from "../../src/accounts/staff.ts";
import { createUser } from "../../src/accounts/users.ts";
import type { AppRouter } from "../../src/api/router.ts";
import { type ServerOptions, startServer } from "../../src/api/start-server.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { freshStorage } from "./fresh-storage.ts";
import { QUICK_SETTINGS } from "./quick-settings.ts";

/** Calls a server over HTTP with these headers, and keeps its cookies as a browser would. */
export function callerOf(url: string, headers: Record<string, string> = {}, call = fetch) {
  const cookies = new Map<string, string>();
  async function send(address, init: RequestInit = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const all = { ...(cookie && { cookie }), ...headers, ...init.headers };
    const response = await call(new URL(address, url), { redirect: "manual", ...init, headers: all });
    for (const line of response.headers.getSetCookie()) cookies.set(...(/^([^=]+)=([^;]*)/.exec(line) ?? []).slice(1));
    return response;
  }
  return {
    send,
    cookies,
    trpc: createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/trpc`, fetch: send })] }),
    /** `rest("POST", "/watches", {…})` */
    async rest(method: string, path: string, body?: unknown) {
      const init = { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } };
      const response = await send(`/api/v1${path}`, init);
      return { status: response.status, headers: response.headers, body: await response.json() };
    },
  };
}

type Options = Omit<ServerOptions, "settings"> & { environment?: Record<string, string> };

/** A server on empty storage of the kind under test, with every role unless told. It stops when the test ends. */
export async function testServer({ environment = {}, ...options }: Options = {}) {
  const fresh = await freshStorage();
  onTestFinished(() => fresh.release());
  const wholeEnvironment = { ...QUICK_SETTINGS, ...fresh.environment, ...environment };
  const server = await startServer({ ...options, settings: parseSettings(wholeEnvironment) });
  onTestFinished(() => server.stop());
  const { context } = server.services;
  const localUrl = `http://127.0.0.1:${server.port}`;
  let users = 0;
  return {
    ...server,
    context,
    localUrl,
    /** For commands and further processes on the same storage. */
    environment: wholeEnvironment,
    stranger: callerOf(localUrl),
    /** A browser with no cookie yet. */
    browser: () => callerOf(localUrl, { origin: localUrl }),
    async addUser(role: Role = "user", email = `${role}${++users}@example.org`) {
      const { id } = await createUser(context, { email, emailConfirmed: true });
      const user = await setRole(context, id, role);
      const { token } = await issueCredential(context, { userId: id, kind: "api", name: "Test" });
      return { user, token, ...callerOf(localUrl, { authorization: `Bearer ${token}` }) };
    },
  };
}

/** The secret of a one-time link. */
export const tokenOf = (link: string) => new URL(link).hash.slice(1);

/** What `rejects.toMatchObject` expects of a tRPC call that is refused. */
export const refusal = (httpStatus: number, words = "") => ({
  data: { httpStatus },
  message: expect.stringContaining(words),
});
