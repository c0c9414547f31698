import { DAY, SECOND } from "@lowtide/shared";
import { watchersOf } from "../match/watchers.ts";
import type { Context } from "../runtime/context.ts";
import { derivedId, newId } from "../runtime/ids.ts";
import { isWithin } from "../runtime/limits.ts";
import { updateRow } from "../storage/access.ts";
import type { NoticeCause } from "../storage/records/alerts.ts";
import { enqueueNotice } from "./outbox.ts";

const NOTICE_LIFE = 365 * DAY;
const SENT_ON_ONE_TOPIC = { name: "notices", points: 3, seconds: DAY / SECOND };

export interface NoticeText {
  /** A user is told once for each cause, however often it is raised. */
  cause: (string | number)[];
  /** For causes that come in crowds, as when a shop changes its layout. Past a few a day, they go to the inbox only. */
  topic?: string;
  title: string;
  text: string;
  listingId?: string;
}

/** Puts a notice in a user's inbox, and sends it on their channels. */
export async function tell(context: Context, userId: string, { cause, topic, ...text }: NoticeText): Promise<void> {
  const { notices, noticeCauses } = context.storage.tables;
  const now = context.now();
  const causeKey = { userId, id: derivedId(...cause) };
  const { noticeId, createdAt, expiresAt } = (await updateRow(noticeCauses, causeKey, (known) =>
    known ? undefined : { ...causeKey, noticeId: newId(now), createdAt: now, expiresAt: now + NOTICE_LIFE },
  )) as NoticeCause;
  const key = { userId, id: noticeId };
  if (await notices.get(key)) return;
  const isSent = !topic || (await isWithin(context.storage, SENT_ON_ONE_TOPIC, `${userId} ${topic}`));
  // The job goes first, so that a crash cannot leave a notice that is stored and never sent.
  if (isSent) await enqueueNotice(context, { type: "notice", ...key, looks: 0 }, now + SECOND / 4);
  await notices.swap({ ...key, ...text, createdAt, expiresAt, revision: 0 });
}

export async function tellWatchers(context: Context, listingId: string, notice: NoticeText): Promise<void> {
  for await (const watches of watchersOf(context, listingId)) {
    const userIds = new Set(watches.map(({ userId }) => userId));
    await Promise.all([...userIds].map((userId) => tell(context, userId, { listingId, ...notice })));
  }
}
