import { DAY } from "@lowtide/shared";
import * as z from "zod";
import { loadOneLatest } from "../../detect/latest.ts";
import { lastPointsSince } from "../../history/points.ts";
import { listChannels } from "../../notify/channels/manage-channels.ts";
import { wouldRepeat } from "../../notify/repeats.ts";
import { byId, isoTime, timeField } from "../../runtime/fields.ts";
import { happeningsOf, standingOf } from "../../watches/explain-watch.ts";
import { getWatch } from "../../watches/manage-watches.ts";
import { userProcedure } from "../trpc.ts";

const LOOK_BACK = 90 * DAY;
const MOST_ALERTS_SEARCHED = 5000;
const MOST_HAPPENINGS = 50;

const happeningSchema = z.object({
  at: timeField,
  kind: z.enum(["watch", "check", "decision", "delivery"]),
  text: z.string(),
});

export const explainWatch = userProcedure
  .meta({ rest: "GET /watches/{id}/explanation", summary: "Why a watch has or has not alerted" })
  .input(byId)
  .output(z.object({ standing: z.string(), happenings: z.array(happeningSchema) }))
  .query(async ({ ctx: { context, user }, input: { id } }) => {
    const { tables } = context.storage;
    const now = context.now();
    const watch = await getWatch(context, { userId: user.id, id });
    const from = Math.max(watch.createdAt, now - LOOK_BACK);
    const [record, latest, points, recent, channels] = await Promise.all([
      tables.watchRecords.get({ userId: user.id, watchId: id }),
      loadOneLatest(context, watch.listingId),
      lastPointsSince(context, watch, { from, count: MOST_HAPPENINGS }),
      tables.alerts.range(
        { userId: user.id },
        { atLeast: [from * 1000], descending: true, limit: MOST_ALERTS_SEARCHED },
      ),
      listChannels(context, user.id),
    ]);
    const alerts = recent.filter(({ watchId }) => watchId === id);
    const channelNames = new Map(channels.map((channel) => [channel.id, channel.name]));
    const facts = {
      watch,
      record,
      latest,
      points,
      alerts,
      wouldRepeat: record !== undefined && (await wouldRepeat(context, record)),
      channelNames,
      locale: user.locale,
      now,
    };
    const happenings = happeningsOf(facts).slice(0, MOST_HAPPENINGS);
    return { standing: standingOf(facts), happenings: happenings.map((one) => ({ ...one, at: isoTime(one.at) })) };
  });
