import { HOUR, SECOND } from "@lowtide/shared";
import type * as z from "zod";
import type { Answer, GuardedClient, NoAnswer } from "../../sources/guarded-client.ts";
import type { SendResult } from "../message.ts";

const TIMEOUT = 15 * SECOND;
const LONGEST_WAIT = HOUR;

export type Reply = NoAnswer | (Answer & { retryAfterSeconds?: number });

/** The body is JSON unless the headers say otherwise. */
export type Post = (url: string, body: string | Uint8Array, headers?: Record<string, string>) => Promise<Reply>;

export function postThrough(client: GuardedClient, now: () => number): Post {
  return async (url, body, headers) => {
    const reply = await client.request({
      url,
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body,
      timeoutMs: TIMEOUT,
      redirects: false,
    });
    const retryAfter = reply.outcome === "answered" && reply.headers["retry-after"];
    if (!retryAfter) return reply;
    return { ...reply, retryAfterSeconds: Number(retryAfter) || (Date.parse(retryAfter) - now()) / SECOND };
  };
}

export function readReply<Body>(reply: Reply, schema: z.ZodType<Body>): Body | undefined {
  if (reply.outcome !== "answered") return undefined;
  try {
    return schema.parse(JSON.parse(reply.body.toString()));
  } catch {
    // A proxy in front of the provider may answer with anything.
    return undefined;
  }
}

interface Contract {
  /** Why the channel is gone for good, by status. */
  dead: Record<number, string>;
  /** Statuses that blame the message itself. */
  refused?: number[];
  /** A wait that the provider named in its body. */
  waitSeconds?: number;
}

/** Nothing from the reply's body is repeated, as it may echo a secret. */
export function judgeReply(reply: Reply, { dead, refused = [400, 413], waitSeconds }: Contract): SendResult {
  // Also when the guard refused the address: on a hotel's network, every name can be private for a while.
  if (reply.outcome !== "answered") return { outcome: "retry", detail: reply.message };
  const { status } = reply;
  if (dead[status]) return { outcome: "dead", detail: `${dead[status]} (${status}).` };
  if (status >= 200 && status < 300) return { outcome: "accepted" };
  const { host } = new URL(reply.url);
  if (refused.includes(status)) return { outcome: "refused", detail: `${host} refused this message (${status}).` };
  if (reply.location) return { outcome: "retry", detail: `${host} redirected (${status}), which is not followed.` };
  const detail = status === 429 ? `${host} asked Lowtide to slow down (429).` : `${host} answered ${status}.`;
  const seconds = waitSeconds ?? reply.retryAfterSeconds ?? 0;
  if (seconds > 0) return { outcome: "retry", detail, afterMs: Math.min(Math.ceil(seconds * SECOND), LONGEST_WAIT) };
  return { outcome: "retry", detail };
}
