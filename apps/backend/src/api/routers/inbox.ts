import * as z from "zod";
import { updateUser } from "../../accounts/users.ts";
import { isoTime, timeField, timeInput } from "../../runtime/fields.ts";
import { pageInput, pageOutput, toPage } from "../paging.ts";
import { router, userProcedure } from "../trpc.ts";

const MOST_COUNTED = 100;

const noticeSchema = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  listingId: z.string().optional(),
  createdAt: timeField,
  seen: z.boolean(),
});

export const inboxRouter = router({
  notices: userProcedure
    .meta({ rest: "GET /notices", summary: "Messages that are not about a price, newest first" })
    .input(pageInput)
    .output(pageOutput(noticeSchema))
    .query(async ({ ctx: { context, user }, input: { cursor, limit } }) => {
      const range = { below: cursor ? [cursor] : undefined, descending: true, limit: limit + 1 };
      const notices = await context.storage.tables.notices.range({ userId: user.id }, range);
      const { items, nextCursor } = toPage(notices, limit, ({ id }) => id);
      const seenAt = user.inboxSeenAt ?? 0;
      return {
        items: items.map((notice) => ({
          ...notice,
          createdAt: isoTime(notice.createdAt),
          seen: notice.createdAt <= seenAt,
        })),
        nextCursor,
      };
    }),

  unseen: userProcedure
    .meta({ rest: "GET /inbox/unseen", summary: `How many alerts and notices are unseen, up to ${MOST_COUNTED}` })
    .output(z.object({ count: z.number() }))
    .query(async ({ ctx: { context, user } }) => {
      const seenAt = user.inboxSeenAt ?? 0;
      const [alerts, notices] = await Promise.all([
        context.storage.tables.alerts.range(
          { userId: user.id },
          { atLeast: [(seenAt + 1) * 1000], limit: MOST_COUNTED },
        ),
        context.storage.tables.notices.range({ userId: user.id }, { descending: true, limit: MOST_COUNTED }),
      ]);
      const count = alerts.length + notices.filter(({ createdAt }) => createdAt > seenAt).length;
      return { count: Math.min(count, MOST_COUNTED) };
    }),

  markSeen: userProcedure
    .meta({ rest: "POST /inbox/seen", summary: "Mark the inbox as seen, up to a time or up to now" })
    .input(z.strictObject({ until: timeInput.optional() }).prefault({}))
    .mutation(async ({ ctx: { context, user }, input: { until = context.now() } }) => {
      const inboxSeenAt = Math.min(until, context.now());
      if (inboxSeenAt > (user.inboxSeenAt ?? 0)) await updateUser(context, user.id, { inboxSeenAt });
    }),
});
