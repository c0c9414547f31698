/** Makes one call of `work` for all the items that are handed in before this thread next waits. All share its outcome. */
export function gathered<Item>(work: (items: Item[]) => Promise<void>): (items: Item[]) => Promise<void> {
  let open: { parts: Item[][]; done: Promise<void> } | undefined;

  async function close(parts: Item[][]): Promise<void> {
    await new Promise(process.nextTick);
    open = undefined;
    await work(parts.flat());
  }

  return (items) => {
    if (!open) {
      const parts: Item[][] = [];
      open = { parts, done: close(parts) };
    }
    open.parts.push(items);
    return open.done;
  };
}

type Work<Item, Result> = (items: Item[]) => Promise<Result[]>;

/** As `gathered`, for work that gives a result for each item. Each caller gets those of its own. */
export function gatheredResults<Item, Result>(work: Work<Item, Result>): Work<Item, Result> {
  const gather = gathered<{ items: Item[]; results: Result[] }>(async (calls) => {
    const results = await work(calls.flatMap(({ items }) => items));
    let start = 0;
    for (const call of calls) {
      call.results = results.slice(start, start + call.items.length);
      start += call.items.length;
    }
  });
  return async (items) => {
    const call = { items, results: [] };
    await gather([call]);
    return call.results;
  };
}
