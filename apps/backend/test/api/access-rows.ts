// Who may call each procedure. A new procedure needs a row here, or the walk in access.test.ts fails.
// `input` is given the belongings of one user, the owner, and another user makes the call.

type Input = (owned: Record<string, string>) => unknown;
const none = () => undefined;

/** Needs no sign-in. With that input, a stranger gets this status. */
const open = (status: number, input: Input = none) => ({ access: "public", input, status });
/** Needs a sign-in, and works on the caller's own or on shared data. Another user gets this status. */
const anyUser = (input: Input = none, status = 200) => ({ access: "user", input, status });
/** Names something of the owner's: another user is refused, and the owner is not. */
const ownerOnly = (input: Input, status = 404) => ({ access: "user", input, status, ownerMay: true });
const maintainer = { access: "maintainer" };
const admin = { access: "admin" };

const password = "a long enough password";
const listing = ({ listingId }) => ({ id: listingId });
const watch = ({ watchId }) => ({ id: watchId });
const channel = ({ channelId }) => ({ id: channelId });

export const ACCESS_ROWS = {
  "auth.status": open(200),
  "auth.setUp": open(403, ({ email }) => ({ token: "guess", email, password })),
  "auth.signIn": open(401, ({ email }) => ({ email, password })),
  "auth.signOut": open(200),
  "auth.signUp": open(403, ({ email }) => ({ email, password })),
  "auth.invitation": open(403, () => ({ token: "guess" })),
  "auth.acceptInvitation": open(403, ({ email }) => ({ token: "guess", email, password })),
  "auth.requestReset": open(409, ({ email }) => ({ email })),
  "auth.resetPassword": open(403, ({ token }) => ({ token, password })),

  "me.get": anyUser(),
  "me.update": anyUser(() => ({ digestSeconds: 0 })),
  "me.changePassword": anyUser(() => ({ password }), 403),
  "me.linkProvider": anyUser(none, 403),
  "me.delete": anyUser(none, 403),
  "credentials.list": anyUser(),
  "credentials.createToken": anyUser(() => ({ name: "Script" })),
  "credentials.revoke": ownerOnly(({ credentialId }) => ({ id: credentialId })),
  "credentials.signOutOthers": anyUser(),

  "users.list": admin,
  "users.setRole": admin,
  "users.resetLink": admin,
  "users.delete": admin,
  "invitations.list": admin,
  "invitations.create": admin,
  "invitations.revoke": admin,
  "operator.lag": maintainer,
  "operator.deadLetters": admin,
  "operator.retryDeadLetter": admin,
  "operator.dropDeadLetter": admin,

  "listings.add": anyUser(({ url }) => ({ url })),
  "listings.get": open(401, listing),
  "listings.check": anyUser(listing),
  "history.get": open(401, listing),
  "history.statistics": open(401, listing),
  "history.sparklines": anyUser(({ listingId }) => ({ items: [{ listingId }] })),
  "history.watched": anyUser(),

  "schedule.blocked": anyUser(),
  "schedule.alertOpened": anyUser(({ listingId }) => ({ listingId })),
  "schedule.usage": maintainer,
  "schedule.sales": maintainer,
  "schedule.addSale": maintainer,
  "schedule.removeSale": maintainer,

  "watches.list": anyUser(({ listingId }) => ({ listingId })),
  "watches.overview": anyUser(),
  "watches.get": ownerOnly(watch),
  "watches.explain": ownerOnly(watch),
  "watches.create": ownerOnly(({ listingId, channelId }) => ({ listingId, channelIds: [channelId] }), 400),
  "watches.addLinks": anyUser(({ url }) => ({ links: [url] })),
  "watches.edit": ownerOnly(({ watchId }) => ({ id: watchId, paused: true })),
  "watches.delete": ownerOnly(watch),
  "watches.restore": ownerOnly(watch),
  "watches.bulk": anyUser(({ watchId }) => ({ ids: [watchId], action: "delete" })),
  "groups.list": anyUser(),
  "groups.suggestions": anyUser(),
  "groups.get": ownerOnly(({ groupId }) => ({ id: groupId })),
  "groups.create": anyUser(({ listingId, otherListingId }) => ({
    name: "Mine",
    listingIds: [listingId, otherListingId],
  })),
  "groups.edit": ownerOnly(({ groupId }) => ({ id: groupId, name: "Renamed" })),
  "groups.delete": ownerOnly(({ groupId }) => ({ id: groupId })),
  "alerts.list": anyUser(),
  "inbox.notices": anyUser(),
  "inbox.unseen": anyUser(),
  "inbox.markSeen": anyUser(),

  "channels.list": anyUser(),
  "channels.add": anyUser(() => ({ type: "feed" })),
  "channels.remove": ownerOnly(channel),
  "channels.test": ownerOnly(channel),
  "channels.turnOn": ownerOnly(channel),
  "channels.pushKey": anyUser(),
  "channels.deliveries": anyUser(({ channelId }) => ({ channelId })),

  "prices.status": anyUser(listing),
  "prices.inspect": anyUser(listing),
  "prices.pick": ownerOnly(({ listingId }) => ({ id: listingId, pick: null }), 403),
  "prices.settle": anyUser(({ listingId }) => ({ id: listingId, priceMinor: 1, confirm: true }), 403),
  "prices.strike": anyUser(({ listingId }) => ({ id: listingId, at: "2020-01-01T00:00:00Z" }), 403),
  "prices.struck": anyUser(listing),

  "extension.builds": open(200),
  "extension.pair": anyUser(() => ({ name: "Browser" })),
  "reports.register": open(200, () => ({ key: "A".repeat(43) })),
  "reports.send": open(400, listing),
  "privatePoints.list": anyUser(listing),
  "privatePoints.keep": ownerOnly(({ watchId }) => ({ id: watchId, currency: "USD", offers: { new: 100 } })),
  "privatePoints.delete": anyUser(listing),

  "rules.bundles": open(200),
  "rules.list": maintainer,
  "rules.get": maintainer,
  "rules.publish": maintainer,
  "rules.share": maintainer,
  "rules.accept": maintainer,
  "health.list": maintainer,
  "health.lift": maintainer,
  "health.retract": maintainer,
  "health.undoRetraction": maintainer,
  "health.retractions": maintainer,
  "health.pending": maintainer,
};
