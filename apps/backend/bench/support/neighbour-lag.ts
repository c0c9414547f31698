// How late checks of healthy shops come, alone and beside a shop that hangs or throttles, on real sockets.
import { setTimeout as sleep } from "node:timers/promises";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { startServer } from "../../src/api/start-server.ts";
import { loadLatest } from "../../src/detect/latest.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { requestCheck } from "../../src/schedule/request-check.ts";
import { addListing, resolveLink } from "../../src/watches/add-listing.ts";
import { freshStorage } from "../../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../../test/support/quick-settings.ts";

const LISTINGS = 50;
const RATE = 10;

/** The mean ms from asking for a healthy shop's listings, all at once, to each one's check. */
export async function neighbourLag(failure) {
  const fresh = await freshStorage();
  const [healthy, neighbour] = [await startFixtureShop(), await startFixtureShop()];
  const environment = { LOWTIDE_SITE_RATE: `${RATE}`, LOWTIDE_ALLOW_HOSTS: `${healthy.host},${neighbour.host}` };
  const server = await startServer({
    settings: parseSettings({ ...QUICK_SETTINGS, ...fresh.environment, ...environment }),
  });
  const { context, client } = server.services;
  const add = (shop, count) =>
    Promise.all(
      Array.from({ length: count }, async (_, index) => {
        return (await addListing(context, await resolveLink(client, shop.set(`item-${index}`)))).id;
      }),
    );
  async function checkedSince(ids, time) {
    for (;;) {
      const times = (await loadLatest(context, ids)).map(({ checkedAt }) => checkedAt ?? 0);
      if (times.every((at) => at >= time)) return times;
      await sleep(200);
    }
  }
  const ids = await add(healthy, LISTINGS);
  await checkedSince(ids, 1);
  neighbour.fail(failure);
  if (failure) await add(neighbour, 500);
  await sleep(2000);
  const askedAt = Date.now();
  await requestCheck(context, ids);
  const times = await checkedSince(ids, askedAt);
  await Promise.all([healthy.close(), neighbour.close()]);
  await server.stop();
  fresh.release();
  return times.reduce((sum, at) => sum + at - askedAt, 0) / LISTINGS;
}
