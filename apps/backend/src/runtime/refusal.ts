export type RefusalCode = "invalid" | "signed_out" | "forbidden" | "not_found" | "conflict" | "too_large" | "too_many";

/** A request that cannot be met. Its message names the cause, and is shown to whoever asked. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** For `too_many`: how long the caller should wait. */
  readonly retryAfterMs?: number;

  constructor(code: RefusalCode, message: string, retryAfterMs?: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}
