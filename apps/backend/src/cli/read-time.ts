const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.,]+)(Z|[+-][\d:]+)?)?$/i;

/** A time with no offset is in this machine's zone. A date alone counts whole, at either end. */
export function readTime(typed: string, end: "start" | "end" = "start"): number {
  const [, date, time, offset] = TIME.exec(typed.trim()) ?? [];
  try {
    const endsDay = time ? /^24(:00)*$/.test(time) : end === "end";
    const shown = Temporal.PlainDateTime.from(time && !endsDay ? `${date}T${time}` : `${date}`).add({
      days: Number(endsDay),
    });
    // Date knows the machine's zone even when that has no name, which Temporal needs.
    return offset ? Temporal.Instant.from(`${shown}${offset}`).epochMilliseconds : Date.parse(`${shown}`);
  } catch {
    throw new Error(`"${typed}" is not a date such as 2030-11-29, or a time such as 2030-11-29T18:00.`);
  }
}
