// Lowtide as the package installs it: the launcher and the bundle, with no source.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { minorToDecimal } from "@lowtide/shared";
import { idOf } from "../../../src/sources/pages/redirects.ts";
import { freshStorage } from "../../../test/support/fresh-storage.ts";
import type { PageShop } from "./page-shop.ts";
import { fetchJson, launch, type Running, type Tracker } from "./tracker.ts";

const ROOT = join(import.meta.dirname, "../../../../..");
const DIST = join(ROOT, "apps/backend/dist");
const USER = "shopper@example.org";

export function buildLowtide(): Disposable & { install(shop: PageShop): Promise<Tracker> } {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-built-"));
  // Beside the checkout's own bundle, whose relative paths it shares.
  mkdirSync(DIST, { recursive: true });
  const bundle = mkdtempSync(join(DIST, "bench-"));
  const rolldown = join(ROOT, "node_modules/.bin/rolldown");
  execFileSync(rolldown, ["--config", "--dir", bundle], { cwd: join(ROOT, "apps/backend") });
  for (const path of ["bin", "package.json"]) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  mkdirSync(join(folder, "apps/backend/dist"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  symlinkSync(bundle, join(folder, "apps/backend/dist/program"));
  return {
    install: (shop) => install([process.env.BENCH_NODE ?? process.execPath, join(folder, "bin/lowtide.js")], shop),
    [Symbol.dispose]() {
      for (const path of [folder, bundle]) rmSync(path, { recursive: true, force: true });
    },
  };
}

async function install([node, bin]: string[], { host, links }: PageShop): Promise<Tracker> {
  const storage = await freshStorage();
  const env = {
    ...storage.environment,
    LOWTIDE_ALLOW_HOSTS: host,
    LOWTIDE_SITE_RATE: "100000",
    LOWTIDE_API_RATE: "0",
    // A rendered page would ask for its real shop's scripts. The peer runs no browser either.
    LOWTIDE_BROWSER: "off",
  };
  const command = (args: string[], input?: string): string =>
    execFileSync(node, [bin, ...args], { env, input, encoding: "utf8", stdio: "pipe" }).trim();
  const token = command(["user", "add", USER, "--role", "admin", "--print-token"]).split("\n").at(-1);
  command(["import", "-", "--user", USER], links.join("\n"));
  const headers = { authorization: `Bearer ${token}` };
  const ask = ({ origin }: Running, link: string, { path = "", method = "GET" } = {}) =>
    fetchJson(`${origin}/api/v1/listings/${encodeURIComponent(idOf(link))}${path}`, { headers, method });

  async function listings({ origin }: Running) {
    const { items } = await fetchJson(`${origin}/api/v1/watches/overview?limit=10000`, { headers });
    if (items.length !== links.length) throw new Error(`${items.length} of ${links.length} links are watched.`);
    return items.map(({ listing }) => listing);
  }

  return {
    start: () =>
      launch({
        command: () => [node, bin, "serve"],
        environment: (port) => ({ ...env, LOWTIDE_PORT: String(port) }),
        readyPath: "/healthz",
      }),
    isDone: async (server) => (await listings(server)).every(({ checking }) => !checking),
    async prices(server) {
      const priceOf = ({ offers, unconfirmed, currency }): number | undefined => {
        const minor = offers.new?.priceMinor ?? unconfirmed.new?.priceMinor;
        return minor ? Number(minorToDecimal(minor, currency)) : undefined;
      };
      return new Map((await listings(server)).map((listing) => [listing.url, priceOf(listing)]));
    },
    recheck: (server, link) => ask(server, link, { path: "/check", method: "POST" }),
    call: (server) => ask(server, links[0]),
    [Symbol.dispose]: storage.release,
  };
}
