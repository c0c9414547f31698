import type { SignedBundle } from "@lowtide/extractors/bundle";
import nacl from "tweetnacl";

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function encode(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function decode(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** In base64url, as are keys and signatures. */
export function randomText(bytes: number): string {
  return encode(nacl.randomBytes(bytes));
}

export function signerOf(seed: string): { key: string; sign(text: string): string } {
  const { publicKey, secretKey } = nacl.sign.keyPair.fromSeed(decode(seed));
  return { key: encode(publicKey), sign: (text) => encode(nacl.sign.detached(utf8(text), secretKey)) };
}

export function verifyBundle({ payload, signature, key }: SignedBundle): boolean {
  return nacl.sign.detached.verify(utf8(payload), decode(signature), decode(key));
}
