import { percentile, ratio } from "./figures.ts";

/** `one`: the same work at any size, such as one watch or one page. `all`: ten times the work at ten times the size. */
export type Job = "one" | "all";

const MOST_GROWTH = { one: 2, all: 12 };

/** A row of a table: the median times at the usual size and at ten times it. Under `noise` ms, a gain is not judged. */
export function growthRow(job: Job, times: number[][], noise: number): Record<string, string | number> {
  const [usual = 0, tenfold = 0] = times.map((each) => percentile(each, 50));
  return {
    job,
    "usual, ms": Number(usual.toFixed(1)),
    "× 10, ms": Number(tenfold.toFixed(1)),
    growth: ratio(tenfold, usual),
    verdict: tenfold > usual * MOST_GROWTH[job] + noise ? "faster than its job" : "",
  };
}
