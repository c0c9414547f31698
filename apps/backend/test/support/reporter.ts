import { generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { type Report, signReport } from "@lowtide/shared/reports";

export const PLAIN_CONTEXT = { signedIn: false, memberPrice: false, coupon: false, deliveryCountry: null };

/** An install with a key of its own. */
export function newReporter() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const key = publicKey.export({ format: "jwk" }).x;
  const signer = { key, sign: (text) => sign(null, Buffer.from(text), privateKey).toString("base64url") };
  const usual = { series: "new", currency: "USD", context: PLAIN_CONTEXT, ruleVersion: "amazon@1" };
  return {
    key,
    publicKey,
    report: (fields: Partial<Report>) =>
      signReport({ ...usual, at: new Date().toISOString(), nonce: randomBytes(16).toString("hex"), ...fields }, signer),
  };
}
