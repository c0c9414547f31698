import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** A real OpenID provider on loopback. Its forms take any password, and `profiles` gives each subject's claims. */
export async function startOidcProvider() {
  const http = createServer();
  await once(http.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const profiles = new Map();
  const client = { client_id: "lowtide", client_secret: "secret", token_endpoint_auth_method: "client_secret_post" };
  return {
    issuer,
    profiles,
    environment: {
      LOWTIDE_OIDC_ISSUER: issuer,
      LOWTIDE_OIDC_CLIENT_ID: client.client_id,
      LOWTIDE_OIDC_CLIENT_SECRET: client.client_secret,
    },
    /** It answers once it knows the server's address, which is settled only after the server knows the issuer's. */
    serve(serverUrl: string) {
      const provider = new Provider(issuer, {
        clients: [{ ...client, redirect_uris: [`${serverUrl}/auth/oidc/callback`] }],
        claims: { email: ["email", "email_verified"] },
        pkce: { required: () => true },
        jwks: { keys: [key] },
        ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
        findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...profiles.get(sub) }) }),
      });
      http.on("request", provider.callback());
    },
    [Symbol.dispose]: () => http.close().closeAllConnections(),
  };
}
