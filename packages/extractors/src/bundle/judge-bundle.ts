import type * as z from "zod";
import { ENGINE_VERSION } from "../rules/rule-schema.ts";
import {
  type Bundle,
  bundleHeadSchema,
  bundleSchema,
  LARGEST_BUNDLE,
  type SignedBundle,
  signedBundleSchema,
} from "./bundle-format.ts";

type BundleFault = "unsigned" | "untrusted" | "altered" | "older" | "newer_engine" | "too_large" | "malformed";

export type BundleVerdict =
  | { outcome: "accepted"; bundle: Bundle; signed: SignedBundle }
  /** It is the one already held. */
  | { outcome: "unchanged" }
  | { outcome: "refused"; fault: BundleFault; message: string };

export interface BundleTrust {
  keys: readonly string[];
  /** Whether the signature is that key's, over the payload. */
  verify(signed: SignedBundle): boolean;
  /** The serial of the bundle that this one would replace, or 0. */
  heldSerial: number;
}

/** Decides whether an offered bundle replaces the one that is held. Its text is parsed only once it is known to be a trusted key's. */
export function judgeBundle(offered: unknown, { keys, verify, heldSerial }: BundleTrust): BundleVerdict {
  const signed = signedBundleSchema.safeParse(offered).data;
  if (!signed) return refused("unsigned", "The bundle is not signed.");
  if (signed.payload.length > LARGEST_BUNDLE) return refused("too_large", "The bundle is larger than 1 MB.");
  if (!keys.includes(signed.key)) {
    return refused("untrusted", `The bundle is signed by the key ${signed.key}, which is not trusted here.`);
  }
  if (!verify(signed)) return refused("altered", "The bundle was altered after it was signed.");

  const content = parseJson(signed.payload);
  const head = bundleHeadSchema.safeParse(content).data;
  if (!head) return refused("malformed", "The signed text is not a bundle of rules.");
  if (head.serial === heldSerial) return { outcome: "unchanged" };
  if (head.serial < heldSerial) {
    const [issued, held] = [head.serial, heldSerial].map((serial) => new Date(serial).toISOString());
    return refused("older", `The bundle, issued ${issued}, is older than the current one, issued ${held}.`);
  }
  if (head.engine > ENGINE_VERSION) {
    const message = `The bundle is for engine ${head.engine}, and this is engine ${ENGINE_VERSION}. Update Lowtide.`;
    return refused("newer_engine", message);
  }
  const parsed = bundleSchema.safeParse(content);
  if (!parsed.success) return refused("malformed", `The bundle holds a bad rule. ${describeIssues(parsed.error)}`);
  return { outcome: "accepted", bundle: parsed.data, signed };
}

/** The first few faults, each with its place. */
export function describeIssues({ issues }: z.ZodError): string {
  const described = issues.slice(0, 5).map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  return `${described.join("; ")}.`;
}

function refused(fault: BundleFault, message: string): BundleVerdict {
  return { outcome: "refused", fault, message };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
