// Installs Lowtide outside the checkout, on the machine's own Node, and has it do the main job.
// `npm run test:package` installs the tarball; `-- git` installs the last commit from its git address.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { eventually } from "../apps/backend/test/faults/eventually.ts";
import { freshStorage } from "../apps/backend/test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../apps/backend/test/support/quick-settings.ts";
import { serveProcess } from "../apps/backend/test/support/serve-process.ts";
import { startSmtpServer } from "../apps/backend/test/support/smtp-server.ts";
import { startWebhookSink } from "../apps/backend/test/support/webhook-sink.ts";
import { startFixtureShop } from "./fixture-shop/fixture-shop.ts";

const root = new URL("..", import.meta.url);
const folders = (process.env.PATH ?? "").split(delimiter);
process.env.PATH = folders.filter((folder) => !folder.includes("node_modules")).join(delimiter);

const output = (command: string, args: string[], options = {}): string =>
  execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], ...options }).trim();

function tarball(folder: string): string {
  output("npm", ["pack", "--loglevel=warn", "--pack-destination", folder], { cwd: fileURLToPath(root) });
  return join(folder, readdirSync(folder)[0] as string);
}

using scratch = mkdtempDisposableSync(join(tmpdir(), "lowtide-install-"));
const from = process.argv[2] === "git" ? `git+${root.href}` : tarball(scratch.path);
// Without the option, npm links a git install to its temporary clone, and then deletes the clone.
output("npm", ["install", "--global", "--install-links", "--prefix", scratch.path, from], { cwd: scratch.path });
const lowtide = join(scratch.path, "bin", "lowtide");

await using shop = await startFixtureShop();
await using sink = await startWebhookSink();
await using smtp = await startSmtpServer();
const fresh = await freshStorage();
const outside = { LOWTIDE_ALLOW_HOSTS: `${shop.host},${sink.host}`, LOWTIDE_SMTP_URL: smtp.url };
const environment = { ...process.env, ...QUICK_SETTINGS, ...fresh.environment, ...outside };
const server = await serveProcess(environment, undefined, [lowtide]);
try {
  const added = output(lowtide, ["user", "add", "shopper@example.org", "--print-token"], { env: environment });
  const headers = { authorization: `Bearer ${added.split("\n").at(-1)}`, "content-type": "application/json" };
  const call = async (path: string, body?: object): Promise<Response> => {
    const reply = await fetch(server.url + path, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(reply.ok, `${path}: ${reply.status}`);
    return reply;
  };
  assert.match(await (await call("/")).text(), /<script/);
  for (const browser of ["chrome", "firefox"]) await (await call(`/downloads/lowtide-${browser}.zip`)).bytes();
  await call("/api/v1/channels", { type: "webhook", url: sink.url });
  await call("/api/v1/channels", { type: "email" });
  const { id } = (await (await call("/api/v1/listings", { url: shop.set("kettle") })).json()) as { id: string };
  await call("/api/v1/watches", { listingId: id, kind: "under", targetMinor: 9000 });
  shop.set("kettle", { price: "89.00" });
  await call(`/api/v1/listings/${encodeURIComponent(id)}/check`, {});
  await eventually(() => assert.deepEqual([sink.alerts()[0]?.priceMinor, smtp.mails.length], [8900, 1]));
  console.log(
    `Installed from ${process.argv[2] ?? "the tarball"} on Node ${output("node", ["--version"])}: one email, one webhook.`,
  );
} finally {
  await server.kill("SIGTERM");
  fresh.release();
}
