import { DateTime } from "luxon";

/** A time with no offset is in this machine's zone. A date alone counts whole, at either end. */
export function readTime(typed: string, end: "start" | "end" = "start"): number {
  const [, date, time] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/i.exec(typed.trim()) ?? [];
  const read = DateTime.fromISO(time ? `${date}T${time}` : `${date}`);
  if (!read.isValid)
    throw new Error(`"${typed}" is not a date such as 2030-11-29, or a time such as 2030-11-29T18:00.`);
  return read.plus({ days: !time && end === "end" ? 1 : 0 }).toMillis();
}
