import { HOUR } from "@lowtide/shared";
import { createWatch, editWatch } from "../../../src/watches/manage-watches.ts";
import { testContext } from "../../support/test-context.ts";
import { virtualClock, World } from "./world.ts";

export const KETTLE = "shop.example:kettle";

/** One shopper and one listing. Prices are in whole euros, as in the tests' names. */
export async function oneShopper(user = {}, { currency = "EUR", servers = undefined } = {}) {
  const clock = virtualClock();
  const context = await testContext({ now: clock.now, servers });
  const world = new World(context, clock);
  await world.addUser("shopper", user);
  await world.addListing(KETTLE, currency);

  /** The prices reach the log, and go no further. */
  async function logged(...shown) {
    for (const one of shown) await world.show(KETTLE, typeof one === "number" ? Math.round(one * 100) : one);
  }

  return {
    world,
    context,
    clock,
    logged,
    /** The prices are matched one by one. Alerts stay queued. */
    async matched(...shown) {
      for (const one of shown) {
        await logged(one);
        await world.run(["matcher"]);
      }
    },
    /** Each price goes all the way, before the next. */
    async notified(...shown) {
      for (const one of shown) {
        await logged(one);
        await world.pass(HOUR / 30, ["matcher", "relay", "notifier"]);
      }
    },
    settle: () => world.pass(HOUR / 30, ["matcher", "relay", "notifier"]),
    watch: (terms = { kind: "under", targetMinor: 9000 }) =>
      createWatch(context, "shopper", { listingId: KETTLE, ...terms }),
    edit: (watch, edit) => editWatch(context, watch, edit),
    record: (watch) => context.storage.tables.watchRecords.get({ userId: "shopper", watchId: watch.id }),
    /** The prices that the shopper was told, in order. */
    told: () => world.accepted.flatMap(({ alerts = [] }) => alerts.map(({ priceMinor }) => priceMinor / 100)),
    inbox: async () => (await world.alerts("shopper")).map(({ priceMinor, status }) => `${priceMinor / 100} ${status}`),
    /** The stage's process stops dead at its nth such write. */
    stopAt(stage, write, nth = 1) {
      let seen = 0;
      world.stopsAt = (at, name) => at === stage && name === write && ++seen === nth;
    },
  };
}
