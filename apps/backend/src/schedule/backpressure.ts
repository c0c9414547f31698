// When the stages after the checker fall behind, it slows down.
import { MINUTE, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";

/** With this many events unapplied, ordinary checks wait for the matchers. With five times as many, all do. */
export const LONG_LOG = 10_000;
const LATE_OUTBOX = MINUTE;
const REPORT_LIFE = 30 * SECOND;
const LOOK_INTERVAL = SECOND / 10;
const KEY = "outbox-lag";

/** `outbox` leaves priority checks alone, since held alerts wait for them. */
export type Pressure = "none" | "outbox" | "log" | "full_log";

const lastReport = perContext(() => ({ at: 0 }));
const lastLook = perContext((): { at: number; pressure: Pressure } => ({ at: 0, pressure: "none" }));

/** An outbox's reader says when the entry that it is starting fell due. */
export async function reportOutboxLag(context: Context, dueAt: number): Promise<void> {
  const now = context.now();
  const last = lastReport(context);
  if (now - dueAt < LATE_OUTBOX || now - last.at < REPORT_LIFE / 3) return;
  last.at = now;
  const { volatile } = context.storage;
  await volatile.swap({ key: KEY, expected: await volatile.get(KEY), next: String(now), ttlMs: REPORT_LIFE });
}

export async function currentPressure(context: Context): Promise<Pressure> {
  const last = lastLook(context);
  const now = context.now();
  if (Math.abs(now - last.at) < LOOK_INTERVAL) return last.pressure;
  const { log, volatile } = context.storage;
  const [length, lag] = await Promise.all([log.length(), volatile.get(KEY)]);
  last.at = now;
  last.pressure = length > 5 * LONG_LOG ? "full_log" : length > LONG_LOG ? "log" : lag ? "outbox" : "none";
  return last.pressure;
}
