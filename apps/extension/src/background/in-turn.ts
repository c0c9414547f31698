let last: Promise<unknown> = Promise.resolve();

/** Changes to the account's stored state take turns, so that a slow sync cannot undo a later one. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}
