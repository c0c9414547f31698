/** The time on a user's clock. Intl knows older names for zones, such as PST, which Temporal refuses. */
export function localTime(time: number, timeZone: string): Temporal.ZonedDateTime {
  const named = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(named);
}
