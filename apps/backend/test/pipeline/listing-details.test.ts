import { HOUR, MINUTE } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { checkListings } from "../../src/detect/check-listings.ts";
import { replyCache } from "../../src/history/reply-cache.ts";
import { setPick } from "../../src/rules/picks.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { clockedStorage } from "../storage/samples.ts";
import { answerFor } from "./support/world.ts";

const id = "amazon.de:B0KETTLE00";
const PICK = { method: "visible-price", place: ".price" };

/** A listing that has been checked once. */
async function checkedListing({ supported = true } = {}) {
  const { context, storage, clock } = await clockedStorage();
  const { listings } = storage.tables;
  await addListing(context, { id, url: "https://www.amazon.de/dp/B0KETTLE00", supported, currency: "EUR" });

  /** Gives the listing as the source was given it. `meanwhile` runs during the fetch. */
  async function check({ price = 10_000, hints = undefined, meanwhile = undefined, ...details } = {}) {
    clock.time += MINUTE;
    let given: object;
    const answer = answerFor(id, price);
    const sources = {
      async check([{ listing }]) {
        given = listing;
        await meanwhile?.();
        return [{ ...answer, hints, reading: { ...answer.reading, ...details } }];
      },
    };
    await checkListings(context, sources, [id]);
    return given;
  }

  async function pick(price) {
    const inspection = { candidates: [{ pick: PICK, price, currency: "EUR" }], variants: [] };
    const next = JSON.stringify(inspection);
    await storage.volatile.swap({ key: `inspection:${id}`, expected: undefined, next, ttlMs: HOUR });
    await setPick(context, await listings.get({ id }), PICK);
  }

  await check();
  return { context, listings, check, pick };
}

test("a check that finds the same details does not read the listing's row, unless its source asks", async () => {
  const { listings, check } = await checkedListing();
  const reads = [vi.spyOn(listings, "get"), vi.spyOn(listings, "getMany")];
  await check();
  const given = await check({ price: 9000 });
  for (const read of reads) expect(read).not.toHaveBeenCalled();
  expect(await given.read()).toMatchObject({ id, title: "Kettle" });
});

test.for([true, false])("a checked listing's chart is public only if its site is supported (%s)", async (supported) => {
  const { context, listings, check } = await checkedListing({ supported });
  await check();
  const read = vi.spyOn(listings, "getMany");
  const reply = await replyCache(context).read({ listingId: id, series: "new" }, "any", async () => ({}));
  expect(reply.isPublic).toBe(supported);
  expect(read).toHaveBeenCalledTimes(supported ? 0 : 1);
});

test.each([
  [{ title: "Steel kettle" }],
  [{ imageUrl: "https://images.example/kettle.jpg" }],
  [{ gtin: "4006381333931" }],
  [{ unitPrice: { price: "2.49", unit: "kg" } }],
  [{ hints: { etag: "1" } }],
  [{ unsure: true }, { doubt: "unsure" }],
])("a later check stores %j", async (details, stored = details) => {
  const { listings, check } = await checkedListing();
  await check(details);
  expect(await listings.get({ id })).toMatchObject(stored);
});

test.each([
  ["another price", "between checks", "95.00"],
  ["another price", "during a check", "95.00"],
  ["the price that is shown", "between checks", "100.00"],
  ["the price that is shown", "during a check", "100.00"],
])("a pick of %s, made %s, reaches every later check", async (_which, when, price) => {
  const { check, pick } = await checkedListing();
  await (when === "during a check" ? check({ title: "Steel kettle", meanwhile: () => pick(price) }) : pick(price));
  for (const _ of [1, 2]) expect(await check()).toMatchObject({ pick: PICK });
});
