import { expect, test } from "vitest";
import { shopping } from "./shopping.ts";

test("a pasted link gets a history, and a drop gives one email and one webhook", async () => {
  const { shop, sink, smtp, rest, get, check, chart } = await shopping();
  const url = shop.set("kettle", { price: "1399.00" });
  const { id, title } = await check(`Look at this! ${url}?utm_source=app`);
  expect(title).toBe("Kettle");
  const watch = (await rest("POST", "/watches", { listingId: id, kind: "under", target: "1.299,90" })).body;
  for (const price of ["1299.90", "1310.00", "1299.90"]) {
    shop.set("kettle", { price });
    await check(url);
    await expect.poll(() => [smtp.mails.length, sink.alerts().length]).toEqual([1, 1]);
  }
  await expect.poll(() => chart(id)).toEqual([139900, 129990, 131000, 129990]);
  const alert = { watchId: watch.id, listingId: id, priceMinor: 129990 };
  await expect.poll(async () => (await get("/alerts")).items).toMatchObject([{ ...alert, status: "sent" }]);
  expect(sink.alerts()).toMatchObject([{ ...alert, currency: "USD", url }]);
  expect(smtp.mails[0].text).toContain("$1,299.90");
});

test("a watch explains why it has not alerted", async () => {
  const { shop, sink, rest, get, check } = await shopping();
  const url = shop.set("kettle");
  const { id } = await check(url);
  const watch = (await rest("POST", "/watches", { listingId: id, kind: "under", targetMinor: 9000 })).body;
  const explanation = () => get(`/watches/${watch.id}/explanation`);
  const standing = async () => (await explanation()).standing;
  const happenings = async () => (await explanation()).happenings.map(({ text }) => text);
  await expect.poll(standing).toBe("The price is $100.00. You will be told at $90.00 or less.");

  sink.answer = () => ({ status: 500 });
  for (const price of ["95.00", "89.00"]) await check(shop.set("kettle", { price }));
  await expect.poll(standing).toContain("after the price goes over $91.80");
  await expect
    .poll(happenings)
    .toEqual(
      expect.arrayContaining([
        "The price was $95.00, $5.00 over your target.",
        "$89.00 made an alert.",
        "Email took the message.",
        expect.stringMatching(/^Webhook has not taken it yet.*500/),
      ]),
    );

  await rest("PATCH", `/watches/${watch.id}`, { paused: true });
  expect(await standing()).toBe("This watch is paused, so it sends nothing.");
});
