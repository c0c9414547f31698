import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BUNDLED_RULES } from "../rules/bundled-rules.ts";
import { ENGINE_VERSION } from "../rules/rule-schema.ts";
import { catalogueOf, judgeBundle, LARGEST_BUNDLE, linkRules, versionsFor } from "./index.ts";

const KEY = "k".repeat(43);
const [etsy] = BUNDLED_RULES.filter(({ name }) => name === "etsy");
const version = (number, changes = {}) => ({ ...etsy, version: number, ...changes });
const release = (number, share = 100, changes = {}) => ({ rule: version(number, changes), share });

function signed(changes = {}) {
  const bundle = { format: "lowtide-rules", engine: ENGINE_VERSION, serial: 2000, releases: [release(2)], ...changes };
  return { payload: JSON.stringify(bundle), key: KEY, signature: "s".repeat(86) };
}
const judge = (offered, trust = {}) =>
  judgeBundle(offered, { keys: [KEY], verify: () => true, heldSerial: 1000, ...trust });

test("a newer bundle from a trusted key is accepted, and the same one again changes nothing", () => {
  expect(judge(signed())).toMatchObject({ outcome: "accepted", bundle: { serial: 2000, releases: [release(2)] } });
  expect(judge(signed(), { heldSerial: 2000 })).toEqual({ outcome: "unchanged" });
});

test.each([
  ["unsigned", JSON.parse(signed().payload), {}, /not signed/],
  ["unsigned", { ...signed(), signature: "" }, {}, /not signed/],
  ["untrusted", signed(), { keys: [] }, /not trusted/],
  ["altered", signed(), { verify: () => false }, /altered/],
  ["older", signed({ serial: 999 }), {}, /older than the current/],
  ["newer_engine", signed({ engine: ENGINE_VERSION + 1, releases: [{ unknown: true }] }), {}, /Update Lowtide/],
  ["too_large", { ...signed(), payload: " ".repeat(LARGEST_BUNDLE + 1) }, {}, /1 MB/],
  ["malformed", signed({ format: "lowtide-report" }), {}, /not a bundle/],
  ["malformed", { ...signed(), payload: "{" }, {}, /not a bundle/],
  ["malformed", signed({ releases: [release(2, 100, { script: "run()" })] }), {}, /releases\.0\.rule.*script/],
])("a bundle is refused as %s", (fault, offered, trust, message) => {
  expect(judge(offered, trust)).toEqual({ outcome: "refused", fault, message: expect.stringMatching(message) });
});

test("no JSON is accepted without a good signature, and none makes it throw", async () => {
  const offers = fc.oneof(
    fc.jsonValue(),
    fc.json().map((payload) => ({ ...signed(), payload })),
  );
  await fc.assert(
    fc.property(
      offers,
      fc.boolean(),
      (offered, isGood) => judge(offered, { verify: () => isGood }).outcome === "refused",
    ),
    { seed: 4 },
  );
});

const newest = (published, bundled) => linkRules(catalogueOf(published, [bundled]))[0];

test("the higher version wins, whether it was published or came with an upgrade", () => {
  expect(newest({ own: [release(2)] }, version(1)).version).toBe(2);
  expect(newest({ own: [release(2)] }, version(3)).version).toBe(3);
  expect(newest({ own: [release(2)], feed: [release(4)] }, version(3)).version).toBe(4);
});

test("a version that was rolled back does not hide an upgrade's rule of the same number", () => {
  expect(newest({ own: [release(2, 0, { title: "Ours" })] }, version(2))).toEqual(version(2));
  expect(newest({ own: [release(2, 0)] }, version(2))).toBeUndefined();
});

test("a trial reads its share of listings, keeps them as the share grows, and has no say in links", () => {
  const ids = Array.from({ length: 4000 }, (_, number) => `etsy.com:${number}`);
  const trial = (share) => {
    const versions = catalogueOf({ own: [release(2, share)] }, [version(1)]).get("etsy");
    return ids.filter((id) => versionsFor(versions, id)[0].rule.version === 2);
  };
  expect(trial(0)).toEqual([]);
  expect(trial(10).length / ids.length).toBeCloseTo(0.1, 1);
  expect(trial(50)).toEqual(expect.arrayContaining(trial(10)));
  expect(trial(100)).toEqual(ids);
  expect(newest({ own: [release(2, 99)] }, version(1)).version).toBe(1);
});
