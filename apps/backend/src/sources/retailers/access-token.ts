import { MINUTE, SECOND } from "@lowtide/shared";
import * as z from "zod";
import type { Answer, GuardedRequest } from "../guarded-client.ts";
import { parseJson } from "../json-reading.ts";
import type { Failed } from "../results.ts";
import { type ApiParts, callFailure, sendToApi } from "./retailer-api.ts";

const grantSchema = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().positive() });
const refusalSchema = z.object({ error: z.string() });

interface Token {
  outcome: "granted";
  text: string;
  renewAt: number;
}

export type WithToken = (call: (token: string) => Promise<Answer | Failed>) => Promise<Answer | Failed>;

/** OAuth's client credentials. Callers share one token; a call that gets a 401 is made once more with a new one. */
export function createTokenKeeper({ client, now }: ApiParts, grant: GuardedRequest): WithToken {
  let current: Token | undefined;
  let fetching: Promise<Token | Failed> | undefined;

  async function fetchToken(): Promise<Token | Failed> {
    const askedAt = now();
    const answer = await sendToApi(client, { ...grant, method: "POST" });
    if (answer.outcome === "failed") return answer;
    const granted = parseJson(answer, grantSchema);
    if (!granted) return callFailure(answer, now(), parseJson(answer, refusalSchema)?.error);
    const lifetime = granted.expires_in * SECOND;
    current = {
      outcome: "granted",
      text: granted.access_token,
      renewAt: askedAt + lifetime - Math.min(MINUTE, lifetime / 2),
    };
    return current;
  }

  function tokenOtherThan(refused?: Token): Token | Promise<Token | Failed> {
    if (current && current !== refused && now() < current.renewAt) return current;
    fetching ??= fetchToken().finally(() => {
      fetching = undefined;
    });
    return fetching;
  }

  return async (call) => {
    const token = await tokenOtherThan();
    if (token.outcome === "failed") return token;
    const answer = await call(token.text);
    if (answer.outcome === "failed" || answer.status !== 401) return answer;
    const fresh = await tokenOtherThan(token);
    return fresh.outcome === "failed" ? fresh : call(fresh.text);
  };
}

export const FORM = { "content-type": "application/x-www-form-urlencoded" };
