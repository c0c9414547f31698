import { BUNDLED_RULES } from "@lowtide/extractors";
import { expect, onTestFinished, test } from "vitest";
import { createPageReader } from "./page-reader.ts";

const listing = { id: "shop.example:1", url: "https://shop.example/kettle" };
const html = `<script type="application/ld+json">
{"@type":"Product","name":"Café","offers":{"@type":"Offer","price":"9.99","priceCurrency":"EUR"}}</script>`;
const page = { bytes: Buffer.from(html, "latin1"), contentType: "text/html; charset=iso-8859-1", listing };

function open(options) {
  const reader = createPageReader(options);
  onTestFinished(() => reader.close());
  return reader;
}

test("reads pages on other threads, with the listing's own pick", async () => {
  const picked = { ...listing, id: "shop.example:2" };
  const pick = { method: "visible-price", place: "nowhere" };
  const read = open({ rulesFor: async ({ id }) => (id === picked.id ? { pick } : {}) });
  const [plain, withPick] = await Promise.all([read(page), read({ ...page, listing: picked })]);
  expect(plain).toMatchObject({ title: "Café", offers: { new: { price: "9.99" } } });
  expect(withPick).toMatchObject({ status: "unreadable" });
});

test("gives up on a page that takes too long", async () => {
  expect(await open({ timeoutMs: 1 })(page)).toMatchObject({
    status: "unreadable",
    reason: expect.stringContaining("too long"),
  });
});

test("its version changes with the site's rule and with the pick", async () => {
  const amazon = { id: "amazon.de:B0C1234567", url: "https://www.amazon.de/dp/B0C1234567" };
  const raised = BUNDLED_RULES.map((rule) => ({ ...rule, version: rule.version + 1 }));
  const inForce = [{}, { rules: BUNDLED_RULES }, { rules: raised }, { pick: { method: "a", place: "b" } }];
  const [unset, ...versions] = await Promise.all(
    inForce.map((given) => open({ rulesFor: () => given }).version(amazon)),
  );
  expect(versions[0]).toBe(unset);
  expect(new Set(versions).size).toBe(3);
});
