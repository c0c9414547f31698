import { expect, onTestFinished } from "vitest";
import { shopServer } from "../support/shop-server.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";

/** A whole server, a shop that stands in for every host, and a shopper with an email and a webhook channel. */
export async function shopping() {
  const [sink, smtp] = await Promise.all([startWebhookSink(), startSmtpServer()]);
  onTestFinished(() => Promise.all([sink.close(), smtp.close()]));
  const { shop, addUser } = await shopServer({ environment: { LOWTIDE_SMTP_URL: smtp.url }, otherHosts: [sink.host] });
  const { rest } = await addUser();
  await rest("PATCH", "/me", { digestSeconds: 0, locale: "en-US" });
  await rest("POST", "/channels", { type: "email" });
  await rest("POST", "/channels", { type: "webhook", url: sink.url });

  const get = async (path) => (await rest("GET", path)).body;
  const pathOf = (id) => `/listings/${encodeURIComponent(id)}`;

  /** Has a link checked, and gives its listing. */
  async function check(url) {
    const { id } = (await rest("POST", "/listings", { url })).body;
    await rest("POST", `${pathOf(id)}/check`, {});
    await expect.poll(async () => (await get(pathOf(id))).checking).toBe(false);
    return get(pathOf(id));
  }

  const chart = async (id, series = "new") =>
    (await get(`${pathOf(id)}/history?series=${series}`)).points.map(({ priceMinor, gap }) => gap ?? priceMinor);
  return { shop, sink, smtp, rest, get, check, chart };
}
