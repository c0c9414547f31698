import * as z from "zod";
import { siteRuleSchema } from "../rules/rule-schema.ts";

/** In characters of the signed text. */
export const LARGEST_BUNDLE = 1_000_000;
export const FULL_SHARE = 100;

/** An Ed25519 public key: 32 bytes in base64url. */
export const publicKeySchema = z.string().regex(/^[\w-]{43}$/, "must be a key as `lowtide rules key` prints it");

const releaseSchema = z.strictObject({
  rule: siteRuleSchema,
  /** The percentage of listings that this version reads. 0: it was rolled back. */
  share: z.int().min(0).max(FULL_SHARE),
});

/** What every engine, however old, can read of a bundle. */
export const bundleHeadSchema = z.object({
  /** Keeps a signature that was made for something else from passing as a bundle's. */
  format: z.literal("lowtide-rules"),
  engine: z.int().min(1),
  /** When it was issued, in Unix ms. It only grows. */
  serial: z.int().min(1).max(8e15),
});

export const bundleSchema = bundleHeadSchema.extend({ releases: z.array(releaseSchema) });

/** The signature covers the UTF-8 bytes of `payload`, which is a bundle as JSON. */
export const signedBundleSchema = z.object({
  payload: z.string(),
  key: publicKeySchema,
  signature: z.string().regex(/^[\w-]{86}$/),
});

export type Release = z.infer<typeof releaseSchema>;
export type Bundle = z.infer<typeof bundleSchema>;
export type SignedBundle = z.infer<typeof signedBundleSchema>;

/** A backend holds the bundle that its maintainers publish, and the one of the feed that it follows. */
export const BUNDLE_ORIGINS = ["feed", "own"] as const;
export type BundleOrigin = (typeof BUNDLE_ORIGINS)[number];

/** What a backend serves to extensions and to other backends. */
export interface ServedRules {
  /** To be pinned at pairing, and never read again. */
  keys: string[];
  bundles: Partial<Record<BundleOrigin, SignedBundle>>;
  /** Not signed, since it can only turn a rule off. */
  quarantined: { ruleVersion: string; site: string }[];
}
