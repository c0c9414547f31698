import { gathered } from "./gathered.ts";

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
