import { expect, test } from "vitest";
import { sendAccountMail, senderAddress } from "../../src/notify/channels/mailer.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { channelBench } from "../support/channel-bench.ts";
import {
  AWKWARD_TITLE,
  AWKWARD_TITLE_AS_TEXT,
  alertMessage,
  digestMessage,
  noticeMessage,
} from "../support/sample-messages.ts";

async function emailBench() {
  const bench = await channelBench(undefined, { environment: { LOWTIDE_PUBLIC_URL: "https://prices.example.org" } });
  const { channel } = await bench.add({ type: "email" });
  return { ...bench, channel };
}

test("an alert arrives as text and HTML, with its id, a picture, links and one-click unsubscribe", async () => {
  const { send, smtp, channel } = await emailBench();
  expect(await send(channel, alertMessage())).toEqual({ outcome: "accepted" });
  const [mail] = smtp.mails;
  expect(mail).toMatchObject({
    recipients: ["shopper@example.org"],
    subject: "€89.00 at amazon.de: Steel kettle, 1.7 l",
    messageId: "<message1@prices.example.org>",
  });
  const parts = ["Down 11% from €100.00.", "Your target is €90.00.", "90-day low of €92.00", "1 Jul, 12:15 CEST"];
  for (const part of [...parts, "https://www.amazon.de/dp/B0C1234567", "Snooze", "Lower the target", "I bought it"]) {
    expect(mail?.text).toContain(part);
    expect(mail?.html).toContain(part);
  }
  expect(mail?.html).toContain('<img src="https://images.example.org/kettle.jpg"');
  expect(mail?.headerLines.map((header) => header.line)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^List-Unsubscribe: <https:\/\/prices\.example\.org\/links\?token=[\w.-]+>$/),
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
      "Auto-Submitted: auto-generated",
    ]),
  );
});

test.each([alertMessage({ title: AWKWARD_TITLE }), noticeMessage(AWKWARD_TITLE)])(
  "markup and a line break stay text in $type",
  async (message) => {
    const { send, smtp, channel } = await emailBench();
    await send(channel, message);
    const [mail] = smtp.mails;
    expect(mail?.recipients).toEqual(["shopper@example.org"]);
    expect(mail?.headers.has("bcc")).toBe(false);
    expect(mail?.subject).toContain(AWKWARD_TITLE_AS_TEXT);
    expect(mail?.text).toContain(AWKWARD_TITLE_AS_TEXT);
    expect(mail?.html).toContain("&lt;b&gt;@everyone&lt;/b&gt; Bcc");
    expect(mail?.html).not.toContain("<b>");
  },
);

test("a huge digest stays under Gmail's cut, and counts the rest", async () => {
  const { send, smtp, channel } = await emailBench();
  await send(channel, digestMessage(50_000, { title: "長".repeat(500) }));
  const [mail] = smtp.mails;
  expect(mail?.subject).toBe("50,000 price alerts");
  expect(mail?.text).toContain("And 49,980 more in your inbox: https://prices.example.org/inbox");
  expect(Buffer.byteLength(mail?.html || "")).toBeLessThan(100_000);
});

test("mails share connections", async () => {
  const { send, smtp, channel } = await emailBench();
  for (let count = 0; count < 8; count++) await send(channel, alertMessage());
  expect(smtp.mails).toHaveLength(8);
  expect(smtp.connections).toBe(1);
});

test("only a refusal of the mailbox itself is final", async () => {
  const { send, smtp, channel } = await emailBench();
  const outcomes = {
    "550 5.1.1 No such user": "dead",
    "550 Unknown user": "dead",
    "550 Unrouteable address": "dead",
    "550 Requested action not taken: mailbox unavailable": "dead",
    "550 Relaying denied": "retry",
    "550 Unknown sender": "retry",
    "550 Hourly sending limit exceeded": "retry",
    "550 Administrative prohibition": "retry",
    "554 5.7.1 Relay access denied": "retry",
    "552 5.2.2 Mailbox full": "retry",
    "451 4.7.1 Greylisted": "retry",
  };
  for (const [refusal, outcome] of Object.entries(outcomes)) {
    smtp.refusal = refusal;
    expect(await send(channel, alertMessage()), refusal).toMatchObject({ outcome });
  }
});

test("a mail server that is down is tried again", async () => {
  const { send, smtp, channel } = await emailBench();
  await smtp.close();
  expect(await send(channel, alertMessage())).toMatchObject({
    outcome: "retry",
    detail: expect.stringContaining("could not be reached"),
  });
});

test("an account mail is plain text", async () => {
  const { context, smtp } = await emailBench();
  await sendAccountMail(context, { to: "new@example.org", subject: "An invitation", text: "Welcome\n" });
  expect(smtp.mails).toMatchObject([{ recipients: ["new@example.org"], text: "Welcome\n", html: false }]);
});

test.each([
  [{}, "lowtide@localhost"],
  [{ LOWTIDE_PUBLIC_URL: "https://prices.example.org" }, "lowtide@prices.example.org"],
  [{ LOWTIDE_SMTP_URL: "smtp://me%40example.org:word@mail.example.org" }, "me@example.org"],
  [{ LOWTIDE_SMTP_URL: "smtp://me@example.org:word@mail.example.org" }, "me@example.org"],
  [{ LOWTIDE_SMTP_URL: "smtp://me@example.org:w@example.org", LOWTIDE_MAIL_FROM: "a@example.org" }, "a@example.org"],
])("with %o mail is from %s", (environment, address) => {
  expect(senderAddress(parseSettings(environment))).toBe(address);
});
