import { SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import type { Exchange } from "./admit.ts";
import { explainError } from "./explain-error.ts";

/** Counts a failed call, sets its headers, and logs a fault: by route, since an address may hold a secret. */
export function noteFailure({ logger }: Context, { request, reply }: Exchange, error: unknown): void {
  const { status, retryAfterMs = SECOND } = explainError(error);
  count("failed_calls", status);
  reply.header("cache-control", "no-store");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 429 || status === 503) reply.header("retry-after", Math.ceil(retryAfterMs / SECOND));
  if (status >= 500) logger.error({ err: error, route: request.routeOptions.url }, "A request failed");
}
