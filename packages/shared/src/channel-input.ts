import * as z from "zod";

const LONGEST_ADDRESS = 2000;

const name = z.string().trim().min(1).max(60).optional();
const text = (pattern: RegExp, error: string) => z.string({ error }).trim().max(LONGEST_ADDRESS).regex(pattern, error);
const address = (example: string) =>
  z.url({ protocol: /^https?$/, error: `must be an address such as ${example}` }).max(LONGEST_ADDRESS);

/** What a user gives to add a channel. */
export const channelInputSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("email"),
    name,
    /** The account's own address by default. */
    address: z
      .string()
      .trim()
      .toLowerCase()
      .max(254)
      .regex(z.regexes.html5Email, "must be an email address")
      .optional(),
  }),
  z.strictObject({
    type: z.literal("push"),
    name,
    endpoint: address("the one in the browser's push subscription"),
    /** Taken so that a subscription can be sent whole. */
    expirationTime: z.number().nullish(),
    keys: z.object({
      p256dh: text(/^[\w-]{87}=?$/, "must be the subscription's 65-byte key, in base64url"),
      auth: text(/^[\w-]{22}(?:==)?$/, "must be the subscription's 16-byte secret, in base64url"),
    }),
  }),
  z.strictObject({ type: z.literal("webhook"), name, url: address("https://example.org/hook") }),
  z.strictObject({
    type: z.literal("ntfy"),
    name,
    topic: text(/^[\w-]{1,64}$/, "must be a topic name: up to 64 letters, digits, - or _"),
    server: address("https://ntfy.sh").default("https://ntfy.sh"),
    token: text(/^[!-~]+$/, "must be an access token such as tk_…").optional(),
  }),
  z.strictObject({
    type: z.literal("telegram"),
    name,
    botToken: text(/^\d+:[\w-]+$/, "must be the token from @BotFather, such as 123456:ABC-DEF"),
    chatId: z.union([text(/^(?:-?\d+|@\w+)$/, "must be a chat's number, or a channel's @name"), z.int()]),
    server: address("https://api.telegram.org").default("https://api.telegram.org"),
  }),
  z.strictObject({ type: z.literal("discord"), name, url: address("https://discord.com/api/webhooks/…") }),
  z.strictObject({ type: z.literal("slack"), name, url: address("https://hooks.slack.com/services/…") }),
  z.strictObject({
    type: z.literal("apprise"),
    name,
    url: address("https://apprise.example.org/notify/"),
    /** One service, since a retry after a partial failure would repeat the message to the others. */
    urls: text(/^(?!.*,\w+:\/\/)\w+:\/\/\S+$/, "must be one Apprise URL; add a channel for each").optional(),
    tag: text(/^[\w, -]+$/, "must be an Apprise tag").optional(),
  }),
  z.strictObject({ type: z.literal("feed"), name }),
]);

export type ChannelInput = z.output<typeof channelInputSchema>;
export type ChannelType = ChannelInput["type"];

export const CHANNEL_TYPES = channelInputSchema.options.map((option) => option.shape.type.value);
