const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.,]+)(Z|[+-][\d:]+)?)?$/i;

/** A time with no offset is in this machine's zone. A date alone counts whole, at either end. */
export function readTime(typed: string, end: "start" | "end" = "start"): number {
  const [, date, time, offset] = TIME.exec(typed.trim()) ?? [];
  try {
    if (offset) return Temporal.Instant.from(`${date}T${time}${offset}`).epochMilliseconds;
    const days = !time && end === "end" ? 1 : 0;
    const local = Temporal.PlainDateTime.from(`${date}T${time ?? "00"}`).add({ days });
    // Date knows the machine's zone even when that has no name, which Temporal needs.
    return Date.parse(local.toString());
  } catch {
    throw new Error(`"${typed}" is not a date such as 2030-11-29, or a time such as 2030-11-29T18:00.`);
  }
}
