/** After this long a fetch is waiting for its shop, and gives its place to the next. */
const PATIENCE_MS = 10;

/** Holds fetches back while the reader is behind. Pages would otherwise pile up in memory, a megabyte each. */
export interface Intake {
  fetch<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Never waits: its page is in memory already. */
  read<Result>(work: () => Promise<Result>): Promise<Result>;
}

export function createIntake(places: number): Intake {
  const waiting: (() => void)[] = [];
  let taken = 0;

  function admit(): void {
    for (; taken < places && waiting.length > 0; taken++) waiting.shift()?.();
  }

  async function occupy<Result>(work: () => Promise<Result>, longestMs?: number): Promise<Result> {
    let hasLeft = false;
    const leave = (): void => {
      if (hasLeft) return;
      hasLeft = true;
      taken--;
      admit();
    };
    const timer = longestMs === undefined ? undefined : setTimeout(leave, longestMs);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      leave();
    }
  }

  return {
    async fetch(work) {
      await new Promise<void>((enter) => {
        waiting.push(enter);
        admit();
      });
      return occupy(work, PATIENCE_MS);
    },
    read(work) {
      taken++;
      return occupy(work);
    },
  };
}
