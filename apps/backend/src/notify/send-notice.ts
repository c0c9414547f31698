import { SECOND } from "@lowtide/shared";
import { updateRow } from "../storage/access.ts";
import type { NotifyJob } from "../storage/records/alerts.ts";
import { allFinished, attempt, recordAnswer } from "./attempt.ts";
import { openChannels } from "./channels/manage-channels.ts";
import type { Courier } from "./courier.ts";
import { forChannels, isDue, nextRetryAt } from "./deliveries.ts";
import { enqueueNotice } from "./outbox.ts";
import { afterQuietHours } from "./pacing.ts";

/** A job is stored just before its notice. After this many looks, its writer is taken to have died. */
const MOST_LOOKS = 8;

export async function sendNotice(courier: Courier, job: NotifyJob & { type: "notice" }): Promise<void> {
  const { context } = courier;
  const { notices, users } = context.storage.tables;
  const now = context.now();
  const [notice, user, [channels = []]] = await Promise.all([
    notices.get(job),
    users.get({ id: job.userId }),
    openChannels(context, [job]),
  ]);
  if (!user) return;
  if (!notice) {
    if (job.looks < MOST_LOOKS)
      await enqueueNotice(context, { ...job, looks: job.looks + 1 }, now + SECOND * 2 ** job.looks);
    return;
  }
  const sendAt = afterQuietHours(user, now);
  if (sendAt > now) return enqueueNotice(context, job, sendAt);

  const { id, title, text, listingId } = notice;
  const channelIds = channels.map((channel) => channel.id);
  const deliveries = forChannels(notice.deliveries, channelIds, now);
  const due = channels.filter((channel) => isDue(deliveries[channel.id], now));
  await allFinished(
    due.map(async (channel) => {
      const message = { type: "notice", id, user, title, text, listingId } as const;
      deliveries[channel.id] = await attempt(courier, channel, message, deliveries[channel.id]);
      await recordAnswer(context, () => updateRow(notices, job, (stored) => stored && { ...stored, deliveries }));
    }),
  );
  const retryAt = nextRetryAt(deliveries);
  if (retryAt !== undefined) await enqueueNotice(context, job, retryAt);
}
