export type InTurn = <Result>(keys: string[], work: () => Promise<Result>) => Promise<Result>;

/** Work starts once all earlier work that shares a key with it has ended. */
export function createTurns(): InTurn {
  const latest = new Map<string, Promise<unknown>>();
  return async (keys, work) => {
    const turn = Promise.allSettled(new Set(keys.map((key) => latest.get(key)))).then(work);
    for (const key of keys) latest.set(key, turn);
    try {
      return await turn;
    } finally {
      for (const key of keys) if (latest.get(key) === turn) latest.delete(key);
    }
  };
}
