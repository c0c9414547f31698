import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

type ReceivedMail = ParsedMail & { recipients: string[] };

export interface SmtpServer extends AsyncDisposable {
  /** The value for LOWTIDE_SMTP_URL. */
  url: string;
  mails: ReceivedMail[];
  /** While set, every recipient gets this reply, such as "550 5.1.1 No such user". */
  refusal?: string;
  connections: number;
  close(): Promise<void>;
}

/** A real SMTP server on loopback that keeps what it is sent. */
export async function startSmtpServer(): Promise<SmtpServer> {
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_session, done) {
      smtp.connections++;
      done();
    },
    onRcptTo(_address, _session, done) {
      if (!smtp.refusal) return done();
      done(Object.assign(new Error(smtp.refusal.slice(4)), { responseCode: Number.parseInt(smtp.refusal, 10) }));
    },
    onData(stream, session, done) {
      const recipients = session.envelope.rcptTo.map((recipient) => recipient.address);
      simpleParser(stream).then((mail) => {
        smtp.mails.push({ ...mail, recipients });
        done();
      }, done);
    },
  });
  // A sender that is killed resets its connection, which is no fault of the server's.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()));
  const url = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  const smtp: SmtpServer = { url, mails: [], connections: 0, close, [Symbol.asyncDispose]: close };
  return smtp;
}
