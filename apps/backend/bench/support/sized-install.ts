// A filled install, with a shopper and an admin to call it, and what a call may need to be made afresh each time.
import { DAY } from "@lowtide/shared";
import { startApp } from "../../../../e2e/support/app.ts";
import { addDeadLetter, fillInstall, holdPending, many } from "../../../../e2e/support/fill-install.ts";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { hashPassword } from "../../src/accounts/passwords.ts";
import { createUser, userByEmail } from "../../src/accounts/users.ts";
import { quarantine } from "../../src/health/quarantine.ts";
import { pointsSince } from "../../src/history/points.ts";
import { listDeadLetters } from "../../src/runtime/dead-letters.ts";
import { addSale } from "../../src/schedule/sales.ts";
import { createWatch } from "../../src/watches/manage-watches.ts";
import { callerOf } from "../../test/support/test-server.ts";

export const PASSWORD = "a long enough password";
const passwordHash = await hashPassword(PASSWORD);

export async function sizedInstall(times: number, environment = {}) {
  const app = await startApp(environment);
  const { context } = app.services;
  let made = 0;
  const next = (): number => ++made;
  const newEmail = (): string => `user${next()}@example.org`;

  async function signedIn(user) {
    const { token } = await issueCredential(context, { userId: user.id, kind: "api", name: "Benchmark" });
    return { ...user, ...callerOf(app.url, { authorization: `Bearer ${token}` }) };
  }
  const newUser = async () => signedIn(await createUser(context, { email: newEmail(), passwordHash }));
  const admin = await signedIn(await userByEmail(context, (await app.setUp("admin@example.org")).email));
  const shopper = await newUser();
  const filled = await fillInstall(app, shopper.id, times);
  const listingIds = filled.watches.map(({ listingId }) => listingId);
  const [restlessId, listingId, otherListingId] = listingIds;
  const watchOf = (user, id) => createWatch(context, user.id, { listingId: id, kind: "under", targetMinor: 100 });
  /** What a bulk action, an import or a deleted account holds. */
  const aTenth = filled.watches.slice(0, filled.watches.length / 10);

  return {
    ...{ app, context, admin, shopper, ...filled, aTenth, restlessId, listingId, otherListingId },
    ...{ next, newEmail, newUser, watchId: filled.watches[1].id, url: app.shop.set("kettle") },
    newWatchId: async () => (await watchOf(shopper, listingId)).id,
    async newUserWithWatches() {
      const user = await newUser();
      await many(aTenth.length, (index) => watchOf(user, listingIds[index]));
      return user;
    },
    async newPendingPrice() {
      const priceMinor = 14_000 + next();
      await holdPending(context, otherListingId, priceMinor);
      return { id: otherListingId, priceMinor };
    },
    async standingPoint() {
      const points = await pointsSince(context, { listingId: restlessId, series: "new" }, Date.now() - 3 * DAY);
      return new Date(points.findLast(({ gap }, index) => !gap && index < points.length - 1).at).toISOString();
    },
    async newDeadLetterId() {
      await addDeadLetter(context);
      return (await listDeadLetters(context)).at(-1).id;
    },
    async newQuarantine() {
      await quarantine(context, { ruleVersion: "ikea@1", site: "ikea.com", cause: "collapsed", evidence: "It fails." });
      return "ikea@1";
    },
    newSaleId: async () => (await addSale(context, { name: "Sale", until: Date.now() + DAY, sites: ["a.example"] })).id,
  };
}
