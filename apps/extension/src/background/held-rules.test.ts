import { makeKey, publicKeyOf, signBundle } from "@lowtide/backend/rules/signing";
import { BUNDLED_RULES, ENGINE_VERSION, readLink } from "@lowtide/extractors";
import { expect, test } from "vitest";
import { inForce, withServed } from "./held-rules.ts";

const [key, stranger] = [makeKey(), makeKey()];
const etsy = BUNDLED_RULES.find(({ name }) => name === "etsy");
const { listing } = readLink("https://www.etsy.com/listing/123456789");

function served(version, signer = key, quarantined = []) {
  const releases = [{ rule: { ...etsy, version }, share: 100 }];
  const own = signBundle({ format: "lowtide-rules", engine: ENGINE_VERSION, serial: version, releases }, signer);
  return { keys: [publicKeyOf(signer)], bundles: { own }, quarantined };
}
const versionOf = (held) => inForce(held).forPage(listing)[0]?.version;

test("a newer bundle of the pinned key is taken up, and any other leaves the last good one", () => {
  const held = withServed(null, served(20));
  expect(versionOf(withServed(held, served(21)))).toBe(21);
  const altered = served(22);
  altered.bundles.own.payload = altered.bundles.own.payload.replace("Etsy", "Etsi");
  for (const offered of [served(22, stranger), altered, served(19), { ...served(22), bundles: {} }]) {
    expect(withServed(held, offered)).toEqual(held);
  }
});

test("a quarantined version gives way to the one before, and the last to the generic reader", () => {
  const off = (version) => ({ ruleVersion: `etsy@${version}`, site: "etsy.com" });
  expect(versionOf(withServed(null, served(20, key, [off(20)])))).toBe(etsy.version);
  expect(versionOf(withServed(null, served(20, key, [off(20), off(etsy.version)])))).toBeUndefined();
});
