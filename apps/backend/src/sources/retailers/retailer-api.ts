import type { Listing } from "../../storage/records/listings.ts";
import type { Answer, GuardedClient, GuardedRequest } from "../guarded-client.ts";
import type { JsonProduct } from "../json-reading.ts";
import { type Failed, failed, noAnswerFailure, statusFailure } from "../results.ts";
import type { SourceLimits } from "../source.ts";

/** Undefined: the API has nothing on this listing, so its page is read. */
export type ApiResult = JsonProduct | Failed | undefined;

type Send = (request: GuardedRequest) => Promise<Answer | Failed>;

export interface RetailerApi {
  /** Its `bucket` also names the source and the method. */
  limits: SourceLimits;
  serves(site: string): boolean;
  /** Listings of one site, no more than a batch. `send` counts each call toward the quota. */
  read(listings: Pick<Listing, "id">[], send: Send): Promise<ApiResult[] | Failed>;
}

export interface ApiParts {
  client: GuardedClient;
  now: () => number;
}

/** Follows no redirect, which could carry a key elsewhere. */
export async function sendToApi(client: GuardedClient, request: GuardedRequest): Promise<Answer | Failed> {
  const answer = await client.request({ ...request, redirects: false });
  return answer.outcome === "answered" ? answer : { ...noAnswerFailure(answer), reason: "unreachable" };
}

/**
 * A failure of a whole call, which is no listing's fault. Watchers see it, so of the API's own words
 * it holds only an error code: the rest may quote a key.
 */
export function callFailure(answer: Answer, now: number, code?: string): Failed {
  const failure = statusFailure(answer, now);
  if (failure?.reason === "throttled" || failure?.reason === "unreachable") return failure;
  const { host } = new URL(answer.url);
  if (answer.status < 400) return failed("unreachable", `${host} gave an answer that Lowtide does not understand.`);
  const cause = /^[A-Za-z_]{1,40}$/.test(code ?? "") ? `status ${answer.status}, ${code}` : `status ${answer.status}`;
  return failed("blocked", `${host} refused the call (${cause}). The server's operator should check its credentials.`);
}

/** The retailer's own name for a listing. */
export function keyOf({ id }: Pick<Listing, "id">): string {
  return id.slice(id.lastIndexOf(":") + 1);
}
