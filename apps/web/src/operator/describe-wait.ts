import { locale } from "../format.ts";

/** A wait in seconds, in its largest whole unit. */
export function describeWait(seconds: number): string {
  const [unit, size] = seconds >= 7200 ? ["hour", 3600] : seconds >= 120 ? ["minute", 60] : ["second", 1];
  return Math.round(seconds / size).toLocaleString(locale, { style: "unit", unit });
}
