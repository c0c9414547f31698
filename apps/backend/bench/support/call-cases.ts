// What each procedure is called with. One that is not here takes its input from its row in access-rows.ts.
import { BUNDLED_RULES } from "@lowtide/extractors";
import { DAY } from "@lowtide/shared";
import { addPrivateHistory, productLink, SEEDED_VERSION } from "../../../../e2e/support/fill-install.ts";
import { storeInvitation } from "../../src/accounts/invitations.ts";
import { newResetLink } from "../../src/accounts/reset-password.ts";
import { historyGrew } from "../../src/history/changes.ts";
import { ACCESS_ROWS } from "../../test/api/access-rows.ts";
import { newReporter } from "../../test/support/reporter.ts";
import { callerOf, tokenOf } from "../../test/support/test-server.ts";
import type { Job } from "./growth.ts";
import { PASSWORD as password } from "./sized-install.ts";

/** `prepare` is not timed. It gives the input, with `as` for another caller than the procedure's role suggests. */
export interface CallCase {
  job: Job;
  prepare(install): unknown;
}

const one = (prepare): CallCase => ({ job: "one", prepare });
const all = (prepare = (_install): unknown => undefined): CallCase => ({ job: "all", prepare });
const aPage = one(() => ({ limit: 10 }));
const everything = all(() => ({ limit: 10_000 }));
const stranger = ({ app }) => callerOf(app.url, { origin: app.url });
const invitation = ({ context }) => storeInvitation(context, { purpose: "join", role: "user" });
const newChannel = ({ shopper }) => shopper.trpc.channels.add.mutate({ type: "feed" });
const newGroup = ({ shopper, listingId, otherListingId }) =>
  shopper.trpc.groups.create.mutate({ name: "Mine", listingIds: [listingId, otherListingId] });
const idOf = (make) => one(async (install) => ({ id: (await make(install)).id }));
const retraction = { ruleVersion: SEEDED_VERSION, site: "a.example" };
const ikea = BUNDLED_RULES.find(({ name }) => name === "ikea");

/** The reply that the last round left in the cache is dropped. */
function uncached({ context, restlessId: id }) {
  historyGrew(context, { listingId: id, series: "new" });
  return { id };
}

/** Words after a procedure's name tell its cases apart. */
const CASES: Record<string, CallCase> = {
  "auth.signIn": one((install) => ({ as: stranger(install), email: install.shopper.email, password })),
  "auth.signOut": one(async (install) => {
    const as = stranger(install);
    await as.trpc.auth.signIn.mutate({ email: install.shopper.email, password });
    return { as };
  }),
  "auth.signUp": one((install) => {
    install.context.settings.signUp = "open";
    return { as: stranger(install), email: install.newEmail(), password };
  }),
  "auth.invitation": one(async (install) => ({ token: (await invitation(install)).secret })),
  "auth.acceptInvitation": one(async (install) => {
    return { as: stranger(install), token: (await invitation(install)).secret, email: install.newEmail(), password };
  }),
  "auth.requestReset": one(async ({ newUser }) => ({ email: (await newUser()).email })),
  "auth.resetPassword": one(async (install) => {
    const link = await newResetLink(install.context, (await install.newUser()).id);
    return { as: stranger(install), token: tokenOf(link), password };
  }),
  "me.changePassword": one(() => ({ currentPassword: password, password })),
  "me.linkProvider": one(() => ({ password })),
  "me.delete": all(async ({ newUserWithWatches }) => ({ as: await newUserWithWatches(), password })),
  "credentials.list": all(),
  "credentials.revoke": idOf(({ shopper }) => shopper.trpc.credentials.createToken.mutate({ name: "Old" })),
  "credentials.signOutOthers": all(),
  "users.list": aPage,
  "users.setRole": one(({ shopper }) => ({ id: shopper.id, role: "user" })),
  "users.resetLink": idOf(({ newUser }) => newUser()),
  "users.delete": all(async ({ newUserWithWatches }) => ({ id: (await newUserWithWatches()).id })),
  "invitations.list": all(),
  "invitations.revoke": idOf(async (install) => (await invitation(install)).invitation),
  "operator.deadLetters": all(),
  "operator.retryDeadLetter": one(async ({ newDeadLetterId }) => ({ id: await newDeadLetterId() })),
  "operator.dropDeadLetter": one(async ({ newDeadLetterId }) => ({ id: await newDeadLetterId() })),

  "listings.check": one(({ pageId }) => ({ id: pageId })),
  "history.get": all(uncached),
  "history.get by day": one((install) => ({ ...uncached(install), granularity: "daily" })),
  "history.statistics": all(uncached),
  "history.watched": everything,
  "schedule.addSale": one(() => ({ name: "Sale", until: new Date(Date.now() + DAY), sites: ["a.example"] })),
  "schedule.removeSale": one(async ({ newSaleId }) => ({ id: await newSaleId() })),

  "watches.list": everything,
  "watches.list, a page": aPage,
  "watches.list of a listing": one(({ listingId }) => ({ listingId })),
  "watches.overview": everything,
  "watches.explain of the restless listing": one(({ watches }) => ({ id: watches[0].id })),
  "watches.addLinks": one(() => ({ links: [productLink(1)] })),
  "watches.addLinks, many": all(async ({ aTenth, newUser }) => {
    return { as: await newUser(), links: aTenth.map((_, index) => productLink(index)), targetMinor: 100 };
  }),
  "watches.edit": one(({ watchId, next }) => ({ id: watchId, targetMinor: 100 + next() })),
  "watches.delete": one(async ({ newWatchId }) => ({ id: await newWatchId() })),
  "watches.restore": idOf(async ({ shopper, newWatchId }) => {
    const id = await newWatchId();
    return shopper.trpc.watches.delete.mutate({ id }).then(() => ({ id }));
  }),
  "watches.bulk": all(({ aTenth }) => ({ ids: aTenth.map(({ id }) => id), action: "tag", tags: ["gift"] })),
  "watches.bulk that reaches the matcher": all(({ aTenth }) => ({ ids: aTenth.map(({ id }) => id), action: "resume" })),
  "groups.list": all(),
  "groups.suggestions": all(),
  "groups.delete": idOf(newGroup),
  "alerts.list": aPage,
  "alerts.list of a listing": one(({ listingId }) => ({ listingId })),
  "inbox.notices": aPage,
  "channels.remove": idOf(newChannel),

  "prices.inspect": one(({ pageId }) => ({ id: pageId })),
  "prices.settle": one(async ({ newPendingPrice }) => ({ ...(await newPendingPrice()), confirm: true })),
  // Baselines rest on the whole history.
  "prices.strike": all(async ({ restlessId, standingPoint }) => ({ id: restlessId, at: await standingPoint() })),
  "prices.struck": all(({ restlessId }) => ({ id: restlessId })),
  "reports.register": one(() => ({ key: newReporter().key })),
  "reports.send": one(async ({ shopper, listingId }) => {
    const { key, report } = newReporter();
    await shopper.trpc.reports.register.mutate({ key });
    return report({ listingId, priceMinor: 15_001 });
  }),
  "privatePoints.delete": all(async ({ context, watches, size }) => {
    await addPrivateHistory(context, watches[1], size);
    return { id: watches[1].listingId };
  }),
  "privatePoints.list": all(({ restlessId }) => ({ id: restlessId })),

  "rules.get": one(() => ({ ruleVersion: "amazon@1" })),
  "rules.publish": one(({ next }) => ({ rule: { ...ikea, version: 1 + next() }, share: 10 })),
  "rules.share": one(({ next }) => ({ ruleVersion: "etsy@1", share: 100 - (next() % 2) })),
  "rules.accept": one(async ({ admin }) => ({ bundle: await admin.trpc.rules.bundles.query() })),
  "health.list": all(),
  "health.lift": one(async ({ newQuarantine }) => ({ ruleVersion: await newQuarantine() })),
  "health.retract": one(() => retraction),
  "health.undoRetraction": idOf(({ admin }) => admin.trpc.health.retract.mutate(retraction)),
  "health.pending": all(),
};

/** Every procedure but `auth.setUp`, which works only on an install that has no admin yet. */
export const CALL_CASES: [string, CallCase][] = Object.entries(ACCESS_ROWS).flatMap(([name, row]) => {
  const further = Object.entries(CASES).filter(([other]) => other !== name && procedureOf(other) === name);
  const own = CASES[name] ?? one((install) => row.input?.(install));
  return name === "auth.setUp" ? [] : [[name, own], ...further];
});

export function procedureOf(caseName: string): string {
  return caseName.split(/[ ,]/)[0];
}
