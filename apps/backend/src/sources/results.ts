import { DAY, SECOND } from "@lowtide/shared";
import type { FailureReason } from "../storage/records/listings.ts";
import type { Answer, NoAnswer } from "./guarded-client.ts";
import type { CheckResult } from "./source.ts";

export type Failed = Extract<CheckResult, { outcome: "failed" }>;

const REASONS: Record<NoAnswer["outcome"], FailureReason> = {
  refused: "disallowed",
  too_large: "unreadable",
  too_many_redirects: "unreadable",
  timed_out: "unreachable",
  unreachable: "unreachable",
};
// 430 is Shopify's.
const THROTTLED = new Set([429, 430]);
const BLOCKED = new Set([401, 403, 418, 451, 999]);

export function failed(reason: FailureReason, detail: string): Failed {
  return { outcome: "failed", reason, detail };
}

export function noAnswerFailure({ outcome, message }: NoAnswer): Failed {
  return failed(REASONS[outcome], message);
}

/** What an answer's status and headers say went wrong, or null for a success. */
export function statusFailure({ status, headers, url }: Omit<Answer, "body">, now: number): Failed | null {
  const { host } = new URL(url);
  const retryAfterMs = parseRetryAfter(headers, now);
  const wait = retryAfterMs === undefined ? {} : { retryAfterMs };
  if (THROTTLED.has(status) || (status === 503 && retryAfterMs !== undefined)) {
    return { ...failed("throttled", `${host} asked for fewer requests (status ${status}).`), ...wait };
  }
  // Cloudflare and AWS mark their challenges, which can come with any status.
  if (BLOCKED.has(status) || headers["cf-mitigated"] || headers["x-amzn-waf-action"]) {
    return { ...failed("blocked", `${host} refuses this server (status ${status}).`), ...wait };
  }
  if (status >= 200 && status < 300) return null;
  if (status === 404 || status === 410) return failed("gone", `${host} no longer has this page (status ${status}).`);
  if (status >= 500 || status === 408) return failed("unreachable", `${host} has a fault (status ${status}).`);
  return failed("unreadable", `${host} answered with status ${status}.`);
}

/** In ms, at most a day. A date is measured against the shop's own clock, where it gives one. */
export function parseRetryAfter(headers: Answer["headers"], now: number): number | undefined {
  const text = headers["retry-after"]?.trim() ?? "";
  const wait = /^\d+(?:\.\d+)?$/.test(text)
    ? Number(text) * SECOND
    : parseHttpDate(text) - (parseHttpDate(headers.date ?? "") || now);
  return Number.isNaN(wait) ? undefined : Math.ceil(Math.min(Math.max(wait, 0), DAY));
}

// The oldest of HTTP's three date formats names no zone.
function parseHttpDate(text: string): number {
  return /\d:\d/.test(text) ? Date.parse(/\d{2}:\d{2} \d{4}$/.test(text) ? `${text} GMT` : text) : Number.NaN;
}

/** Whether a failure means that the shop should get no further request for now. */
export function meansStop({ reason }: Failed): boolean {
  return reason === "blocked" || reason === "throttled";
}
