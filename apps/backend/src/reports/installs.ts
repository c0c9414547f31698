import { createPublicKey, type KeyObject } from "node:crypto";
import { DAY, HOUR } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { perContext } from "../runtime/per-context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { REGISTRATIONS } from "./limits.ts";
import { NEW_STANDING } from "./standing.ts";

/** An install that has caused no check for this long is forgotten, and registers again. */
export const INSTALL_LIFE = 180 * DAY;

const registeredKeys = perContext(() => new LRUCache<string, KeyObject>({ max: 50_000, ttl: HOUR }));

/** Registering again changes nothing, so it clears no bad record. */
export async function registerInstall(context: Context, key: string, network: string): Promise<void> {
  const { storage, now } = context;
  if (await storage.tables.installs.get({ key })) return;
  await spend(storage, REGISTRATIONS, { key: network });
  await storage.tables.installs.swap({ key, ...NEW_STANDING, expiresAt: now() + INSTALL_LIFE, revision: 0 });
}

export async function registeredKey(context: Context, key: string): Promise<KeyObject> {
  const known = registeredKeys(context).get(key);
  if (known) return known;
  if (!(await context.storage.tables.installs.get({ key }))) {
    throw new Refusal("not_found", "This install is not registered. Send its key to POST /installs first.");
  }
  const imported = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x: key }, format: "jwk" });
  registeredKeys(context).set(key, imported);
  return imported;
}
