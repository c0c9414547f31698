/** The most calls that fell within any one span. `times` ascend. */
export function mostWithin(times: number[], span: number): number {
  let most = 0;
  for (let first = 0, last = 0; last < times.length; last += 1) {
    while (times[last] - times[first] >= span) first += 1;
    most = Math.max(most, last - first + 1);
  }
  return most;
}
