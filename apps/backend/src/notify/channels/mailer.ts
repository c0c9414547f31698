import { isIP } from "node:net";
import { SECOND } from "@lowtide/shared";
import type { NodemailerError, SendMailOptions, Transporter } from "nodemailer";
import type { Context } from "../../runtime/context.ts";
import type { Settings } from "../../runtime/settings/settings.ts";
import type { SendResult } from "../message.ts";

export const MAIL_CONNECTIONS = 5;
export const NO_SMTP = "This server cannot send email. Its operator must set LOWTIDE_SMTP_URL.";
/** A bare 550 is also how some servers say that the sender is over a limit, or is blocked. */
const NO_MAILBOX =
  /unknown|no such|not exist|not found|unroute?able|mailbox unavailable|invalid (?:recipient|mailbox|address)/i;

export interface Mailer {
  send(mail: SendMailOptions): Promise<SendResult>;
  close(): Promise<void>;
}

/** A pool of connections to the operator's mail server, opened by the first mail. */
export function createMailer({ settings, logger }: Context): Mailer {
  let transport: Promise<Transporter> | undefined;
  return {
    async send(mail) {
      if (!settings.smtpUrl) return { outcome: "retry", detail: NO_SMTP };
      transport ??= openTransport(settings.smtpUrl);
      try {
        await (await transport).sendMail({
          from: { name: "Lowtide", address: senderAddress(settings) },
          ...mail,
          // Tells an out-of-office responder not to answer.
          headers: { "Auto-Submitted": "auto-generated", ...mail.headers },
        });
        return { outcome: "accepted" };
      } catch (error) {
        const result = judgeMailError(error as NodemailerError);
        if (result.outcome !== "dead") logger.warn({ reason: String(error) }, "The mail server did not take a mail");
        return result;
      }
    },
    close: async () => (await transport)?.close(),
  };
}

/** One plain mail about an account, such as an invitation. */
export async function sendAccountMail(
  context: Context,
  { to, subject, text }: { to: string; subject: string; text: string },
): Promise<SendResult> {
  const mailer = createMailer(context);
  return mailer.send({ to: { name: "", address: to }, subject, text }).finally(mailer.close);
}

/** Most mail providers take only mail from the address that signed in. */
export function senderAddress({ mailFrom, smtpUrl, publicUrl }: Settings): string {
  if (mailFrom) return mailFrom;
  const login = smtpUrl ? decodeURIComponent(new URL(smtpUrl).username) : "";
  if (login.includes("@")) return login;
  const { hostname } = new URL(publicUrl);
  return `lowtide@${isIP(hostname) || hostname.startsWith("[") ? "localhost" : hostname}`;
}

export async function openTransport(url: string): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  return createTransport({
    url,
    pool: true,
    maxConnections: MAIL_CONNECTIONS,
    // The notifier retries, and checks the price again first.
    maxRequeues: 0,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 60 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** Only a refusal of the mailbox itself ends a channel. A wrong password or a relay denial is the operator's to mend. */
function judgeMailError({ code, command, response = "", responseCode }: NodemailerError): SendResult {
  if (!responseCode) return { outcome: "retry", detail: `The mail server could not be reached (${code}).` };
  const status = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(response)?.[1];
  const noMailbox = status
    ? /^5\.(?:1\.[1236]|1\.10|2\.1)$/.test(status)
    : responseCode === 550 && NO_MAILBOX.test(response) && !/relay|auth|sender/i.test(response);
  if (command === "RCPT TO" && noMailbox) {
    return { outcome: "dead", detail: `The mail server knows no such address (${responseCode}).` };
  }
  if (code === "EMESSAGE" && (responseCode === 552 || responseCode === 554)) {
    return { outcome: "refused", detail: `The mail server refused this message (${responseCode}).` };
  }
  const fault = code === "EAUTH" ? "refused the sign-in in LOWTIDE_SMTP_URL" : "did not take the message";
  return { outcome: "retry", detail: `The mail server ${fault} (${responseCode}).` };
}
