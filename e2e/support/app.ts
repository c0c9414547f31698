// Lowtide beside the fixture shop, on empty storage. The browser tests, the demo and the benchmark all start here.

import type { AppRouter } from "@lowtide/backend/api/router";
import { type Server, startServer } from "@lowtide/backend/api/start-server";
import { parseSettings } from "@lowtide/backend/runtime/settings/settings";
import { listingPath } from "@lowtide/shared";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { freshStorage } from "../../apps/backend/test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../../apps/backend/test/support/quick-settings.ts";
import { type FixtureShop, startFixtureShop } from "../fixture-shop/fixture-shop.ts";
import { type Seed, type Seeded, seedListing } from "./seed.ts";

export interface Account {
  email: string;
  password: string;
  api: TRPCClient<AppRouter>;
  /** The Set-Cookie header of its session. */
  cookie: string;
}

export interface App extends Server, AsyncDisposable {
  shop: FixtureShop;
  /** The settings with which a command finds its storage. */
  storageSettings: Record<string, string>;
  seed(seed: Seed): Promise<Seeded>;
  /** Makes the first account, as its link would. */
  setUp(email: string): Promise<Account>;
}

export async function startApp(environment: Record<string, string | undefined> = {}): Promise<App> {
  await using opened = new AsyncDisposableStack();
  const shop = opened.use(await startFixtureShop());
  const storage = opened.adopt(await freshStorage(), (fresh) => fresh.release());
  const settings = parseSettings({
    ...QUICK_SETTINGS,
    ...storage.environment,
    LOWTIDE_ALLOW_HOSTS: shop.host,
    ...environment,
  });
  const server = opened.adopt(await startServer({ settings, transport: shop.transport }), (running) => running.stop());

  async function setUp(email: string): Promise<Account> {
    const url = `http://127.0.0.1:${server.port}`;
    let cookie = "";
    async function send(address: string | URL | Request, init?: RequestInit): Promise<Response> {
      const headers = { "content-type": "application/json", origin: url, cookie: cookie.split(";")[0] ?? "" };
      const response = await fetch(address, { ...init, headers });
      cookie = response.headers.get("set-cookie") ?? cookie;
      return response;
    }
    const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/trpc`, fetch: send })] });
    const password = crypto.randomUUID();
    await api.auth.setUp.mutate({ token: new URL(server.setupLink ?? "").hash.slice(1), email, password });
    return { email, password, api, cookie };
  }

  const kept = opened.move();
  return {
    ...server,
    shop,
    storageSettings: storage.environment,
    setUp,
    seed: (seed) => seedListing(server.services, shop, seed),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

export function listingAddress(app: App, { id }: Pick<Seeded, "id">): string {
  return app.url + listingPath(id);
}

/** For Playwright's `addCookies`. */
export function browserCookie(app: App, { cookie }: Account): { name: string; value: string; url: string } {
  const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
  return { name, value, url: app.url };
}
