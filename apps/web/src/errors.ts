import { isTRPCClientError } from "@trpc/client";

/** The HTTP status of a refusal. There is none when the server was not reached. */
export function httpStatusOf(error: unknown): number | undefined {
  return isTRPCClientError(error) ? error.data?.httpStatus : undefined;
}

function isUnreachable(error: unknown): boolean {
  return isTRPCClientError(error) && !error.data;
}

export function messageOf(error: unknown): string {
  if (isUnreachable(error)) return "Lowtide cannot be reached. Check your connection, and that the server is running.";
  return error instanceof Error ? error.message : String(error);
}
