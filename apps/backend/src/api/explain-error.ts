import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import * as z from "zod";
import { Refusal, type RefusalCode } from "../runtime/refusal.ts";
import { StorageUnavailableError } from "../storage/storage.ts";

const STATUSES: Record<RefusalCode, number> = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  too_many: 429,
};
const MOST_ISSUES = 3;
const LONGEST_ISSUE = 300;

export interface Explanation {
  status: number;
  message: string;
  retryAfterMs?: number;
}

/** What a caller is told of anything thrown. A fault of ours gives no detail away. */
export function explainError(thrown: unknown): Explanation {
  const error = thrown instanceof TRPCError ? (thrown.cause ?? thrown) : thrown;
  if (error instanceof Refusal) {
    return { status: STATUSES[error.code], message: error.message, retryAfterMs: error.retryAfterMs };
  }
  if (error instanceof StorageUnavailableError) return { status: 503, message: error.message };
  const status = statusOf(thrown);
  if (status >= 500)
    return { status: 500, message: "Lowtide met a fault of its own. The server's log has the details." };
  return { status, message: error instanceof z.ZodError ? describeIssues(error) : (thrown as Error).message };
}

function statusOf(thrown: unknown): number {
  if (thrown instanceof TRPCError) return getHTTPStatusCodeFromError(thrown);
  if (thrown instanceof z.ZodError) return 400;
  // Fastify marks what was wrong with the request itself.
  return (thrown as { statusCode?: number } | undefined)?.statusCode ?? 500;
}

function describeIssues({ issues }: z.ZodError): string {
  const described = issues.slice(0, MOST_ISSUES).map(({ path, message }) => {
    const field = path.join(".") || "The input";
    if (message.endsWith("received undefined")) return `${field} is missing.`;
    if (message.startsWith("must ")) return `${field} ${message}.`;
    const text = message
      .replace(/^Invalid input: /, "")
      .replace(/\.$/, "")
      .slice(0, LONGEST_ISSUE);
    return path.length > 0 ? `${field}: ${text}.` : `${text}.`;
  });
  return described.join(" ");
}
