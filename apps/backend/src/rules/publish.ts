import { ENGINE_VERSION } from "@lowtide/extractors";
import {
  type BundleOrigin,
  type BundleVerdict,
  judgeBundle,
  type Release,
  type ServedRules,
  versionName,
} from "@lowtide/extractors/bundle";
import * as z from "zod";
import { startSweep } from "../health/sweeps.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { type RuleChange, releaseFor, withRelease } from "./releases.ts";
import { loadRules, type StoredRules, storeBundle } from "./rule-store.ts";
import { backendKey, ownKeys, publicKeyOf, signBundle, verifyBundle } from "./signing.ts";

const servedSchema = z.object({ bundles: z.record(z.string(), z.looseObject({ key: z.unknown().optional() })) });

/** Signs and stores the backend's own bundle with one change, by `privateKey` or else the backend's key. */
export async function changeRules(context: Context, change: RuleChange, privateKey?: string): Promise<Release> {
  const key = privateKey ?? (await backendKey(context));
  if (!key) {
    const message = "Only the keys in LOWTIDE_RULES_KEYS may sign rules here. Use `lowtide rules` with --key FILE.";
    throw new Refusal("forbidden", message);
  }
  const keys = await ownKeys(context);
  if (!keys.includes(publicKeyOf(key))) {
    throw new Refusal("forbidden", `That key is not trusted here. Add ${publicKeyOf(key)} to LOWTIDE_RULES_KEYS.`);
  }
  for (;;) {
    const before = await loadRules(context);
    const release = releaseFor(before.catalogue, change);
    const releases = withRelease(before.releases.own ?? [], release);
    const serial = Math.max(context.now(), (before.state.bundles.own?.serial ?? 0) + 1);
    const offered = signBundle({ format: "lowtide-rules", engine: ENGINE_VERSION, serial, releases }, key);
    const verdict = await offer(context, before, { origin: "own", offered, keys });
    if (verdict?.outcome === "refused") throw new Refusal("invalid", verdict.message);
    if (verdict) return release;
  }
}

/** Takes up a signed bundle, or the one among those that a backend serves that a trusted key has signed. */
export async function takeUpBundle(context: Context, origin: BundleOrigin, content: unknown): Promise<BundleVerdict> {
  const keys = origin === "own" ? await ownKeys(context) : feedKeys(context);
  const served = Object.values(servedSchema.safeParse(content).data?.bundles ?? {});
  const offered = served.find(({ key }) => keys.some((trusted) => trusted === key)) ?? served[0] ?? content;
  for (;;) {
    const verdict = await offer(context, await loadRules(context), { origin, offered, keys });
    if (verdict) return verdict;
  }
}

export async function serveRules(context: Context, { signed, state }: StoredRules): Promise<ServedRules> {
  return {
    keys: [...(await ownKeys(context)), ...feedKeys(context)],
    bundles: signed,
    quarantined: state.quarantines.map(({ ruleVersion, site }) => ({ ruleVersion, site })),
  };
}

function feedKeys({ settings }: Context): string[] {
  return settings.ruleFeed ? [settings.ruleFeed.key] : [];
}

/** Undefined when another bundle came between. */
async function offer(
  context: Context,
  before: StoredRules,
  { origin, offered, keys }: { origin: BundleOrigin; offered: unknown; keys: string[] },
): Promise<BundleVerdict | undefined> {
  const held = before.state.bundles[origin];
  // The serial of a key that is no longer trusted must not keep its successor out.
  const heldSerial = held && keys.includes(held.key) ? held.serial : 0;
  const verdict = judgeBundle(offered, { keys, verify: verifyBundle, heldSerial });
  if (verdict.outcome !== "accepted") return verdict;
  const { bundle, signed } = verdict;
  if (!(await storeBundle(context, before.state, { origin, signed, serial: bundle.serial }))) return undefined;
  const sites = changedSites(before.releases[origin] ?? [], bundle.releases);
  if (sites.length > 0) await startSweep(context, { type: "recheck", sites });
  return verdict;
}

function changedSites(before: Release[], after: Release[]): string[] {
  const label = ({ rule, share }: Release): string => `${versionName(rule)} ${share}`;
  const [was, is] = [new Set(before.map(label)), new Set(after.map(label))];
  const rules = [...before, ...after].filter((release) => was.has(label(release)) !== is.has(label(release)));
  return [...new Set(rules.flatMap(({ rule }) => rule.marketplaces.map(({ site }) => site)))];
}
