// The stored bundles and quarantines.
import { hash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  BUNDLE_ORIGINS,
  type BundleOrigin,
  bundleSchema,
  type Catalogue,
  catalogueOf,
  type Release,
  type SignedBundle,
} from "@lowtide/extractors/bundle";
import type { Context } from "../runtime/context.ts";
import { updateRow } from "../storage/access.ts";
import type { RuleState } from "../storage/records/rules.ts";

export const RULES_TOPIC = "rules";

const NOTHING_PUBLISHED: RuleState = { id: "current", bundles: {}, quarantines: [], lifts: {}, revision: 0 };

export interface StoredRules {
  state: RuleState;
  signed: Partial<Record<BundleOrigin, SignedBundle>>;
  releases: Partial<Record<BundleOrigin, Release[]>>;
  catalogue: Catalogue;
}

export async function readRuleState({ storage }: Context): Promise<RuleState> {
  return (await storage.tables.ruleStates.get(NOTHING_PUBLISHED)) ?? NOTHING_PUBLISHED;
}

/** `change` gives undefined to leave the state as it is. */
export async function changeRuleState(
  { storage }: Context,
  change: (state: RuleState) => RuleState | undefined,
): Promise<void> {
  await updateRow(storage.tables.ruleStates, NOTHING_PUBLISHED, (state) => change(state ?? NOTHING_PUBLISHED));
  storage.signals.send(RULES_TOPIC, "");
}

export async function loadRules(context: Context): Promise<StoredRules> {
  const state = await readRuleState(context);
  const signed: StoredRules["signed"] = {};
  const releases: StoredRules["releases"] = {};
  for (const origin of BUNDLE_ORIGINS) {
    const held = state.bundles[origin];
    if (!held) continue;
    const stored = await context.storage.tables.ruleBundles.get(held);
    if (!stored) {
      if ((await readRuleState(context)).revision !== state.revision) return loadRules(context);
      throw new Error(`The stored bundle of rules ${held.digest} is missing.`);
    }
    const bundle: SignedBundle = JSON.parse(gunzipSync(Buffer.from(stored.packed, "base64")).toString());
    signed[origin] = bundle;
    releases[origin] = bundleSchema.safeParse(JSON.parse(bundle.payload)).data?.releases;
    if (!releases[origin])
      context.logger.error({ origin }, "A newer Lowtide stored these rules, and they are not used");
  }
  return { state, signed, releases, catalogue: catalogueOf(releases) };
}

/** Makes a bundle the current one of its origin. False when another has replaced the one in `before` meanwhile. */
export async function storeBundle(
  context: Context,
  before: RuleState,
  { origin, signed, serial }: { origin: BundleOrigin; signed: SignedBundle; serial: number },
): Promise<boolean> {
  const { ruleBundles } = context.storage.tables;
  const text = JSON.stringify(signed);
  const held = { serial, key: signed.key, digest: hash("sha256", text, "base64url") };
  const replaced = before.bundles[origin];
  await ruleBundles.put([{ digest: held.digest, packed: gzipSync(text).toString("base64") }]);
  let isStored = false;
  await changeRuleState(context, (state) => {
    isStored = state.bundles[origin]?.digest === replaced?.digest;
    return isStored ? { ...state, bundles: { ...state.bundles, [origin]: held } } : undefined;
  });
  if (isStored && replaced) await ruleBundles.delete([replaced]);
  return isStored;
}
