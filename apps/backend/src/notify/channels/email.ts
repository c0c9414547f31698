import type { MessageAlert } from "../message.ts";
import { describeMessage } from "../wording/describe-message.ts";
import { type LabelledLink, writeEmail } from "../wording/write-email.ts";
import { senderAddress } from "./mailer.ts";
import type { Provider } from "./provider.ts";
import { linkSigner } from "./signed-links.ts";

export const email: Provider<"email"> = {
  async send({ userId, id, address }, message, { context, mailer }) {
    const sign = await linkSigner(context);
    const unsubscribe = sign({ action: "unsubscribe", userId, id });
    const actions = ({ watchId, kind }: MessageAlert): LabelledLink[] => [
      { label: "Snooze", url: sign({ action: "snooze", userId, id: watchId }) },
      ...(kind === "under" ? [{ label: "Lower the target", url: sign({ action: "lower", userId, id: watchId }) }] : []),
      { label: "I bought it", url: sign({ action: "bought", userId, id: watchId }) },
    ];
    return mailer.send({
      to: { name: "", address },
      messageId: `<${message.id}@${senderAddress(context.settings).split("@").at(-1)}>`,
      headers: {
        // Unfolded, since some receivers do not join a long header's lines again.
        "List-Unsubscribe": { prepared: true, value: `<${unsubscribe}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      },
      ...writeEmail(describeMessage(message, context.settings.publicUrl), { unsubscribe, actions }),
    });
  },
};
