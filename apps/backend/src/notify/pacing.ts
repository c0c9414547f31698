// When a user may be sent their next message.
import { DAY, SECOND } from "@lowtide/shared";
import { localTime } from "../accounts/time-zones.ts";
import { isAhead } from "../detect/staleness.ts";
import type { MessagePacing } from "../storage/records/accounts.ts";
import type { Mailbox } from "../storage/records/alerts.ts";

/** The first moment at or after `time` when the local clock shows that minute, or has just jumped over it. */
function nextLocalTime(
  time: Temporal.ZonedDateTime,
  { minute, weekday }: { minute: number; weekday?: number },
): number {
  for (let day = time.toPlainDate(); ; day = day.add({ days: 1 })) {
    if ((weekday ?? day.dayOfWeek) !== day.dayOfWeek) continue;
    const shown = day.toPlainDateTime().add({ minutes: minute });
    // The two differ in an hour that the clock shows twice.
    for (const disambiguation of ["compatible", "later"] as const) {
      const { epochMilliseconds } = shown.toZonedDateTime(time.timeZoneId, { disambiguation });
      if (epochMilliseconds >= time.epochMilliseconds) return epochMilliseconds;
    }
  }
}

/** `time` itself, or the end of the quiet hours that it falls in. */
export function afterQuietHours({ quietHours, timeZone }: MessagePacing, time: number): number {
  if (!quietHours) return time;
  const { from, to } = quietHours;
  const local = localTime(time, timeZone);
  const minute = local.hour * 60 + local.minute;
  const isQuiet = from <= to ? minute >= from && minute < to : minute >= from || minute < to;
  return isQuiet ? nextLocalTime(local, { minute: to }) : time;
}

/** The earliest time for a message about an alert that has waited since `waitingSince`. */
export function nextMessageAt(
  pacing: MessagePacing,
  mailbox: Mailbox,
  { waitingSince, now }: { waitingSince: number; now: number },
): number {
  const { digestSeconds, summary, dailyCap, timeZone } = pacing;
  const limits = [now];
  // An alert that was held for a check when its summary went follows it, and does not wait for the next.
  if (summary) limits.push(nextLocalTime(localTime(waitingSince, timeZone), summary));
  if (digestSeconds > 0 && !isAhead(mailbox.lastMessageAt, now)) {
    limits.push(mailbox.lastMessageAt + digestSeconds * SECOND);
  }
  const oldestCounted = dailyCap ? mailbox.recent?.at(-dailyCap) : undefined;
  if (oldestCounted !== undefined && !isAhead(oldestCounted, now)) limits.push(oldestCounted + DAY);
  return afterQuietHours(pacing, Math.max(...limits));
}

export function afterMessage({ dailyCap }: MessagePacing, mailbox: Mailbox, now: number): Mailbox {
  const recent = dailyCap ? [...(mailbox.recent ?? []), now].slice(-dailyCap) : undefined;
  return { ...mailbox, lastMessageAt: now, recent };
}
