import { CHANNEL_TYPES, channelInputSchema } from "@lowtide/shared/channels";
import * as z from "zod";
import { deliveryLog } from "../../notify/channels/delivery-log.ts";
import {
  addChannel,
  listChannels,
  removeChannel,
  testChannel,
  turnChannelOn,
} from "../../notify/channels/manage-channels.ts";
import { vapidKeys } from "../../notify/channels/web-push.ts";
import { byId, idField, timeField } from "../../runtime/fields.ts";
import { pageOutput } from "../paging.ts";
import { router, userProcedure } from "../trpc.ts";

const channelSchema = z.object({
  id: z.string(),
  type: z.enum(CHANNEL_TYPES),
  name: z.string(),
  destination: z.string().nullable().describe("The email address, or the host that messages go to."),
  status: z.enum(["on", "unconfirmed", "off"]),
  offReason: z.string().nullable(),
  createdAt: timeField,
});

const addedSchema = channelSchema.extend({
  secret: z.string().optional().describe("A webhook's signing secret. It is never shown again."),
  feedUrl: z.string().optional().describe("A feed's private address. It is never shown again."),
});

const deliverySchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  kind: z.enum(["alert", "digest", "notice"]),
  title: z.string(),
  status: z.enum(["accepted", "retrying", "failed"]),
  attempts: z.number(),
  at: timeField,
  retryAt: timeField.nullable(),
  detail: z.string().nullable().describe("Why the last attempt failed."),
});

export const channelsRouter = router({
  list: userProcedure
    .meta({ rest: "GET /channels", summary: "Your channels, without their secrets" })
    .output(pageOutput(channelSchema))
    .query(async ({ ctx }) => ({ items: await listChannels(ctx.context, ctx.user.id), nextCursor: null })),

  add: userProcedure
    .meta({ rest: "POST /channels", summary: "Add a channel" })
    .input(channelInputSchema)
    .output(addedSchema)
    .mutation(({ ctx, input }) => addChannel(ctx, ctx.user, input)),

  remove: userProcedure
    .meta({ rest: "DELETE /channels/{id}", summary: "Remove a channel" })
    .input(byId)
    .mutation(({ ctx, input }) => removeChannel(ctx.context, ctx.user.id, input.id)),

  test: userProcedure
    .meta({ rest: "POST /channels/{id}/test", summary: "Send a test now, and see how the provider took it" })
    .input(byId)
    .output(z.object({ outcome: z.enum(["accepted", "retry", "refused", "dead"]), detail: z.string().optional() }))
    .mutation(({ ctx, input }) => testChannel(ctx, ctx.user, input.id)),

  turnOn: userProcedure
    .meta({ rest: "POST /channels/{id}/turn-on", summary: "Turn a channel back on, or ask its address to confirm" })
    .input(byId)
    .output(channelSchema)
    .mutation(({ ctx, input }) => turnChannelOn(ctx.context, ctx.user, input.id)),

  pushKey: userProcedure
    .meta({ rest: "GET /channels/push-key", summary: "The applicationServerKey for a push subscription" })
    .output(z.object({ publicKey: z.string() }))
    .query(async ({ ctx }) => ({ publicKey: (await vapidKeys(ctx.context)).publicKey })),

  deliveries: userProcedure
    .meta({ rest: "GET /deliveries", summary: "Your latest deliveries, newest first" })
    .input(z.object({ channelId: idField.optional() }).prefault({}))
    .output(pageOutput(deliverySchema))
    .query(async ({ ctx, input }) => ({
      items: await deliveryLog(ctx.context, ctx.user.id, input.channelId),
      nextCursor: null,
    })),
});
