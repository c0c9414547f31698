// A token bucket in one number: the time at which its next token is there.

export interface Meter {
  /** The ms between tokens. */
  spacing: number;
  /** How many tokens it can hold. */
  burst: number;
}

export function tokensAt(nextAt: number, meter: Meter, now: number): number {
  return nextAt > now ? 0 : Math.floor(Math.min(meter.burst, (now - nextAt) / meter.spacing + 1));
}

export function afterSpending(
  nextAt: number,
  { spacing, burst }: Meter,
  spent: { tokens: number; now: number },
): number {
  return spent.tokens === 0 ? nextAt : Math.max(nextAt, spent.now - (burst - 1) * spacing) + spent.tokens * spacing;
}
