// Consent, the server and the pairing.
import type { Device } from "@lowtide/shared/pairing";
import browser, { type Runtime } from "webextension-polyfill";
import { patternOf } from "../server-address.ts";
import { load, NO_ACCOUNT, save } from "../store.ts";
import { showBadge } from "./alerts.ts";
import { withServed } from "./held-rules.ts";
import { inTurn } from "./in-turn.ts";
import { SCRIPTS } from "./scripts.ts";
import { fetchRules, hideOrigin, openAccount } from "./server.ts";
import { randomText } from "./signing.ts";
import { sync } from "./sync.ts";

/** The user has agreed, and has allowed this origin. */
export async function connect({ server }: { server: string }): Promise<void> {
  await save({ server, rules: withServed(null, await fetchRules(server)), syncedAt: Date.now() });
  await resume();
}

/** Sets up what the browser forgets at a restart or an update. */
export async function resume(): Promise<void> {
  const { server } = await load("server");
  if (!server) return;
  await inTurn(async () => {
    await hideOrigin(server);
    await browser.alarms.create("sync", { periodInMinutes: 1 });
    await browser.scripting.unregisterContentScripts();
    await browser.scripting.registerContentScripts([
      { id: "pairing", matches: [patternOf(server)], js: [SCRIPTS.pairing], runAt: "document_start" },
    ]);
  });
  await sync({ all: false });
}

/** Withdraws consent, and forgets everything. */
export async function disconnect(): Promise<void> {
  const { server } = await load("server");
  await unpair();
  await inTurn(async () => {
    await Promise.all([hideOrigin(null), browser.alarms.clearAll(), browser.scripting.unregisterContentScripts()]);
    await browser.storage.local.clear();
  });
  if (server) await browser.permissions.remove({ origins: [patternOf(server)] });
}

/** A match pattern can cover other ports of the server's host, and those are other programs. */
async function requireWebApp({ url = "" }: Runtime.MessageSender): Promise<void> {
  if (URL.parse(url)?.origin !== (await load("server")).server) throw new Error("This is not your Lowtide server.");
}

/** Tells the web app that the extension is here, and which of the account's devices it is. */
export async function greet(_: undefined, sender: Runtime.MessageSender): Promise<{ deviceId: string | null }> {
  await requireWebApp(sender);
  return { deviceId: (await load("device")).device?.id ?? null };
}

export async function pair({ id, token, email }: Device, sender: Runtime.MessageSender): Promise<void> {
  await requireWebApp(sender);
  await unpair();
  // Pairing pins the server's keys afresh, which is how a changed key comes to be trusted.
  const rules = withServed(null, await fetchRules());
  await inTurn(() => save({ device: { id, token, email }, rules }));
  await sync({ all: true });
}

export function unpair(): Promise<void> {
  return inTurn(async () => {
    const { device } = await load("device");
    if (!device) return;
    // With the server away the token is only forgotten, and the web app can still revoke it.
    await (await openAccount()).credentials.revoke.mutate({ id: device.id }).catch(() => undefined);
    await save(NO_ACCOUNT);
    await showBadge();
  });
}

/** Each opt-in has a key of its own, so reports before and after a pause cannot be linked by it. */
export function setReports({ on }: { on: boolean }): Promise<void> {
  return save({ sendsReports: on, seed: on ? randomText(32) : null, reported: {} });
}
