import { Presets, SingleBar } from "cli-progress";

export type ShowProgress = (progress: { part: string; done: number; total?: number }) => void;

/** Draws a bar on standard error while `run` works, or only a count if the work knows no total. */
export function withProgress<Result>(
  unit: string,
  run: (show: ShowProgress) => Promise<Result>,
  { hasTotal = true } = {},
): Promise<Result> {
  const format = hasTotal
    ? `{bar} {percentage}% | {value} of {total} ${unit} | {eta_formatted} left | {part}`
    : `{value} ${unit} | {part}`;
  // With no terminal it prints a line now and then. Ctrl-C must end the process, so the bar does not catch it.
  const options = { format, noTTYOutput: true, notTTYSchedule: 5000, gracefulExit: false, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  return run(({ part, done, total = done }) => {
    if (!bar.isActive) return bar.start(total, done, { part });
    bar.setTotal(total);
    bar.update(done, { part });
  }).finally(() => bar.stop());
}
