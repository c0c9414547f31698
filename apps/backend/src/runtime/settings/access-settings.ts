import * as z from "zod";
import { commaList } from "./comma-list.ts";
import { wholeNumber } from "./numbers.ts";

const door = z.enum(["closed", "open"], 'must be "closed" or "open"').default("closed");
const PROXIES = "must list addresses or ranges, such as 127.0.0.1,172.16.0.0/12";
const WATCHES_WITH_OPEN_SIGN_UP = 500;

export const accessEnvironment = z.object({
  LOWTIDE_TRUSTED_PROXIES: commaList
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], PROXIES)))
    .default([]),
  LOWTIDE_SIGN_UP: door,
  LOWTIDE_WATCH_QUOTA: wholeNumber.optional(),
  LOWTIDE_METRICS_TOKEN: z.string().min(16, "must have at least 16 characters").optional(),
  LOWTIDE_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://login.example.org" })
    .optional(),
  LOWTIDE_OIDC_CLIENT_ID: z.string().optional(),
  LOWTIDE_OIDC_CLIENT_SECRET: z.string().optional(),
  LOWTIDE_OIDC_NAME: z.string().optional(),
  LOWTIDE_OIDC_SIGN_UP: door,
});

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** On the sign-in button. */
  name: string;
  /** Open: everyone whom the provider lets in gets an account. */
  signUp: "closed" | "open";
}

export interface AccessSettings {
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  signUp: "closed" | "open";
  /** The most watches of someone with the role `user`. 0 lifts the quota. */
  watchQuota: number;
  /** Opens /metrics, and nothing else. */
  metricsToken?: string;
  oidc?: OidcSettings;
}

export function accessSettings(values: z.infer<typeof accessEnvironment>): AccessSettings {
  const { LOWTIDE_OIDC_ISSUER: issuer, LOWTIDE_OIDC_CLIENT_ID: clientId, LOWTIDE_SIGN_UP: signUp } = values;
  if (Boolean(issuer) !== Boolean(clientId)) {
    throw new Error("Set both LOWTIDE_OIDC_ISSUER and LOWTIDE_OIDC_CLIENT_ID to sign in with a provider, or neither.");
  }
  const settings = {
    trustedProxies: values.LOWTIDE_TRUSTED_PROXIES,
    signUp,
    watchQuota: values.LOWTIDE_WATCH_QUOTA ?? (signUp === "open" ? WATCHES_WITH_OPEN_SIGN_UP : 0),
    metricsToken: values.LOWTIDE_METRICS_TOKEN,
  };
  if (!issuer || !clientId) return settings;
  const { LOWTIDE_OIDC_CLIENT_SECRET: clientSecret, LOWTIDE_OIDC_NAME: name = new URL(issuer).hostname } = values;
  return { ...settings, oidc: { issuer, clientId, clientSecret, name, signUp: values.LOWTIDE_OIDC_SIGN_UP } };
}
