const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * The rise from the first sample to the last, at the median slope between samples that are a fifth of the way apart.
 * A leak shows in most such pairs. A spike, or one step as when a thread starts or a cache is dropped, does not.
 */
export function fittedRise(samples: { at: number; value: number }[]) {
  const slopes = samples
    .slice(Math.floor(samples.length / 5))
    .map(({ at, value }, earlier) => (value - samples[earlier].value) / (at - samples[earlier].at));
  return median(slopes) * (samples.at(-1).at - samples[0].at);
}
