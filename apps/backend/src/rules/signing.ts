import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign, verify } from "node:crypto";
import type { Bundle, SignedBundle } from "@lowtide/extractors/bundle";
import { signingKey } from "../notify/channels/signing-keys.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";

/** A private key, as PEM. */
export function makeKey(): string {
  return generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString();
}

export function publicKeyOf(privateKey: string): string {
  return parseKey(privateKey).export({ format: "jwk" }).x as string;
}

export function signBundle(bundle: Bundle, privateKey: string): SignedBundle {
  const payload = JSON.stringify(bundle);
  const signature = sign(null, Buffer.from(payload), parseKey(privateKey)).toString("base64url");
  return { payload, key: publicKeyOf(privateKey), signature };
}

export function verifyBundle({ payload, key, signature }: SignedBundle): boolean {
  const publicKey = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x: key }, format: "jwk" });
  return verify(null, Buffer.from(payload), publicKey, Buffer.from(signature, "base64url"));
}

/** The key that the backend signs with. It has none when the operator has named the maintainers' own. */
export async function backendKey({ settings, storage }: Context): Promise<string | undefined> {
  return settings.ruleKeys.length > 0 ? undefined : signingKey(storage, "rules", makeKey);
}

/** The public keys that may sign this backend's own bundle. */
export async function ownKeys(context: Context): Promise<string[]> {
  const key = await backendKey(context);
  return key ? [publicKeyOf(key)] : context.settings.ruleKeys;
}

function parseKey(privateKey: string): KeyObject {
  const refusal = new Refusal("invalid", "That is not a private key as `lowtide rules key FILE` writes it.");
  try {
    const key = createPrivateKey(privateKey);
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch (cause) {
    refusal.cause = cause;
  }
  throw refusal;
}
