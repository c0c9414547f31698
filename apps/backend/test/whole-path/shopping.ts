import { expect, onTestFinished } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { testServer } from "../support/test-server.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";

/** A whole server, a shop that stands in for every host, and a shopper with an email and a webhook channel. */
export async function shopping() {
  const [shop, sink, smtp] = await Promise.all([startFixtureShop(), startWebhookSink(), startSmtpServer()]);
  onTestFinished(() => Promise.all([shop.close(), sink.close(), smtp.close()]));
  const environment = { LOWTIDE_ALLOW_HOSTS: `${shop.host},${sink.host}`, LOWTIDE_SMTP_URL: smtp.url };
  const server = await testServer({ environment, transport: shop.transport });
  const { rest } = await server.addUser();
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
