export function percentile(values: number[], rank: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * rank) / 100) - 1] as number;
}

export function ratio(figure: number, baseline: number): number {
  return Number((figure / baseline).toFixed(2));
}
