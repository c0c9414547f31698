/** The procedures that a paired extension calls. Its token opens no other that needs a sign-in. */
export const DEVICE_POWERS: ReadonlySet<string> = new Set([
  "alerts.list",
  "credentials.revoke",
  "inbox.markSeen",
  "listings.add",
  "prices.inspect",
  "prices.pick",
  "privatePoints.keep",
  "privatePoints.list",
  "schedule.alertOpened",
  "watches.addLinks",
  "watches.create",
  "watches.delete",
  "watches.edit",
  "watches.list",
  "watches.overview",
]);
