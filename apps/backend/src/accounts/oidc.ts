// The authorization code flow with PKCE, against the provider that the operator named.
import type { Configuration } from "openid-client";
import * as z from "zod";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { OidcSettings } from "../runtime/settings/access-settings.ts";
import { newSecret } from "./secrets.ts";
import { emailSchema } from "./users.ts";

export const CALLBACK_PATH = "/auth/oidc/callback";

/** What the browser holds while it is at the provider. */
export const journeySchema = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  /** The signed-in user who asked to link their account, or empty. */
  linkTo: z.string(),
});
export type Journey = z.infer<typeof journeySchema>;

export interface Identity {
  issuer: string;
  subject: string;
  email?: string;
  emailVerified: boolean;
}

const discovered = new WeakMap<OidcSettings, Configuration>();

export async function beginJourney(context: Context, linkTo: string): Promise<{ url: string; journey: Journey }> {
  const client = await import("openid-client");
  const provider = await discover(context);
  const journey = { state: newSecret(), nonce: newSecret(), verifier: newSecret(), linkTo };
  const url = client.buildAuthorizationUrl(provider, {
    redirect_uri: context.settings.publicUrl + CALLBACK_PATH,
    scope: "openid email",
    state: journey.state,
    nonce: journey.nonce,
    code_challenge: await client.calculatePKCECodeChallenge(journey.verifier),
    code_challenge_method: "S256",
  });
  return { url: url.href, journey };
}

/** `path` is the callback's, with its query. */
export async function endJourney(context: Context, journey: Journey, path: string): Promise<Identity> {
  const client = await import("openid-client");
  const provider = await discover(context);
  try {
    const checks = { pkceCodeVerifier: journey.verifier, expectedState: journey.state, expectedNonce: journey.nonce };
    const tokens = await client.authorizationCodeGrant(provider, new URL(path, context.settings.publicUrl), checks);
    const claims = tokens.claims();
    if (!claims) throw new Error("The provider sent no ID token.");
    // Many providers keep the address out of the ID token.
    const profile = claims.email ? claims : await client.fetchUserInfo(provider, tokens.access_token, claims.sub);
    const email = emailSchema.safeParse(profile.email).data;
    return { issuer: claims.iss, subject: claims.sub, email, emailVerified: profile.email_verified === true };
  } catch (error) {
    throw failure(context, error, "The provider did not sign you in.");
  }
}

async function discover(context: Context): Promise<Configuration> {
  const { oidc } = context.settings;
  if (!oidc) throw new Refusal("not_found", "This server has no sign-in provider (LOWTIDE_OIDC_ISSUER).");
  const client = await import("openid-client");
  const execute = oidc.issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
  const known = discovered.get(oidc);
  if (known) return known;
  const provider = await client
    .discovery(new URL(oidc.issuer), oidc.clientId, oidc.clientSecret, undefined, { execute, timeout: 10 })
    .catch((error) => {
      throw failure(context, error, "The provider in LOWTIDE_OIDC_ISSUER did not answer.");
    });
  discovered.set(oidc, provider);
  return provider;
}

/** The library's errors carry tokens and codes, so only their words are logged. */
function failure({ logger }: Context, thrown: unknown, what: string): Refusal {
  const { message, error } = thrown as Error & { error?: string };
  logger.warn({ reason: message, providerError: error }, what);
  return new Refusal("forbidden", `${what} The server's log has the cause.`);
}
