import { expect, test } from "vitest";
import { addListing } from "../../src/watches/add-listing.ts";
import { createWatch, deleteWatch, restoreWatch } from "../../src/watches/manage-watches.ts";
import { watchesOfListing, watchesSite } from "../../src/watches/watches-of-listing.ts";
import { testContext } from "../support/test-context.ts";

test("a listing's watches are the user's own that are not deleted, and a site is not its neighbour", async () => {
  const context = await testContext();
  async function watch(userId, id) {
    await addListing(context, { id, url: "https://shop.example/", supported: false, currency: "EUR" });
    return createWatch(context, userId, { listingId: id, kind: "under", targetMinor: 100 });
  }
  const [first, second] = [await watch("ann", "shop.example:a"), await watch("ann", "shop.example:a")];
  await watch("bob", "shop.example:a");
  await watch("ann", "shop.example:8080:ab");
  await watch("ann", "shop.example.org:a");
  // As a crash leaves it.
  await context.storage.tables.listingWatches.put([{ userId: "ann", listingId: "shop.example:a", watchId: "lost" }]);
  const found = async () => [
    (await watchesOfListing(context, "ann", "shop.example:a")).map(({ id }) => id),
    await watchesSite(context, "ann", "shop.example"),
  ];
  expect(await found()).toEqual([[first.id, second.id], true]);
  for (const each of [first, second]) await deleteWatch(context, each);
  expect(await found()).toEqual([[], false]);
  await restoreWatch(context, second);
  expect(await found()).toEqual([[second.id], true]);
});
