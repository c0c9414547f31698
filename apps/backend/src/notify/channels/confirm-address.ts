import { DAY, HOUR, SECOND } from "@lowtide/shared";
import type { Context } from "../../runtime/context.ts";
import { derivedId } from "../../runtime/ids.ts";
import { spend } from "../../runtime/limits.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { updateRow } from "../../storage/access.ts";
import type { User } from "../../storage/records/accounts.ts";
import type { ChannelOf } from "../../storage/records/channels.ts";
import { sendAccountMail } from "./mailer.ts";
import { linkSigner } from "./signed-links.ts";

const reached = "Too many confirmation emails were asked for.";
const BY_USER = { name: "confirmations-by-user", points: 5, seconds: HOUR / SECOND, reached };
const BY_ADDRESS = { name: "confirmations-by-address", points: 3, seconds: DAY / SECOND, reached };

export function needsConfirming(user: User, address: string): boolean {
  return !(user.emailConfirmed && address === user.email.toLowerCase());
}

/** The mail goes to someone who has not agreed to it yet, so it is rare, and holds no text that a user typed. */
export async function askToConfirm(context: Context, user: User, { id, address }: ChannelOf<"email">): Promise<void> {
  await spend(context.storage, BY_USER, { key: user.id });
  await spend(context.storage, BY_ADDRESS, { key: derivedId(address) });
  const sign = await linkSigner(context);
  const result = await sendAccountMail(context, {
    to: address,
    subject: "Confirm this address for Lowtide alerts",
    text: [
      `The Lowtide account ${user.email} asks to send its price alerts to this address. To agree, open this link within 3 days:`,
      sign({ action: "confirm", userId: user.id, id }),
      "If you do nothing, no alerts are sent here.\n",
    ].join("\n\n"),
  });
  if (result.outcome !== "accepted") throw new Refusal("invalid", `No confirmation email was sent. ${result.detail}`);
}

export async function confirmAddress({ storage }: Context, { userId, id, address }: ChannelOf<"email">): Promise<void> {
  await updateRow(storage.tables.channels, { userId, id }, (channel) =>
    channel?.status === "unconfirmed" ? { ...channel, status: "on" as const } : undefined,
  );
  await updateRow(storage.tables.users, { id: userId }, (user) =>
    user?.email.toLowerCase() === address && !user.emailConfirmed ? { ...user, emailConfirmed: true } : undefined,
  );
}
