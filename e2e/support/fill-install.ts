// An install of the usual size, or of a multiple of it, for the benchmarks that look for growth.
import { setTimeout as sleep } from "node:timers/promises";
import { issueCredential } from "@lowtide/backend/accounts/credentials";
import { storeInvitation } from "@lowtide/backend/accounts/invitations";
import { createUser } from "@lowtide/backend/accounts/users";
import { updateLatest } from "@lowtide/backend/detect/latest";
import { hourOf } from "@lowtide/backend/health/health-keeper";
import { markPending } from "@lowtide/backend/health/pending-prices";
import { yearOf } from "@lowtide/backend/history/points";
import { addPrivatePoints } from "@lowtide/backend/history/private-points";
import { tell } from "@lowtide/backend/notify/notices";
import type { Context } from "@lowtide/backend/runtime/context";
import { keepDeadLetter } from "@lowtide/backend/runtime/dead-letters";
import { newId } from "@lowtide/backend/runtime/ids";
import { readLag } from "@lowtide/backend/runtime/monitoring/lag";
import { changePolicy } from "@lowtide/backend/schedule/policy";
import { updateRow } from "@lowtide/backend/storage/access";
import type { Watch } from "@lowtide/backend/storage/records/watches";
import { createWatch } from "@lowtide/backend/watches/manage-watches";
import { DAY, MINUTE } from "@lowtide/shared";
import type { App } from "./app.ts";

/** One keen shopper's things, then the server's. `points` are those of one restless listing; the others have five. */
export const USUAL = {
  ...{ watches: 500, points: 5000, privatePoints: 300, alerts: 500, notices: 50, groups: 20, tokens: 5 },
  ...{ users: 20, invitations: 5, pendingPrices: 10, deadLetters: 10, sites: 10 },
};
export const TIMES = [1, 10];
/** It read one point of every tenth listing, and can be retracted. */
export const SEEDED_VERSION = "amazon@0";
const AT_ONCE = 200;

export interface Filled {
  size: typeof USUAL;
  /** The first is of the restless listing. */
  watches: Watch[];
  groupId: string;
}

export async function fillInstall(app: App, userId: string, times: number): Promise<Filled> {
  const { context } = app.services;
  const size = Object.fromEntries(Object.entries(USUAL).map(([name, count]) => [name, count * times])) as typeof USUAL;
  const listingIds = await many(size.watches, (index) => addListing(app, index, index === 0 ? size.points : 5));
  const watches = await many(size.watches, (index) => {
    const imported = { createdAt: context.now() - 90 * DAY };
    const terms = { kind: "under", targetMinor: 1000 + ((index * 31) % 3000), imported } as const;
    return createWatch(context, userId, { ...terms, id: newId(context.now()), listingId: listingIds[index] as string });
  });
  const groupIds = await many(size.groups, async (index) => {
    const group = { userId, id: newId(context.now()), name: `Group ${index}`, revision: 0 };
    await context.storage.tables.groups.swap({ ...group, listingIds: listingIds.slice(3 * index + 1, 3 * index + 4) });
    return group.id;
  });
  await addBelongings(context, watches, size);
  await addOperatorsWork(context, listingIds, size);
  await settled(context);
  return { size, watches, groupId: groupIds[0] as string };
}

/** Waits until the stages have nothing that is due. */
export async function settled(context: Context): Promise<void> {
  while ((await readLag(context)).some(({ waiting }) => waiting > 0)) await sleep(50);
}

export async function many<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, offset) => make(made.length + offset)))));
  }
  return made;
}

export function productLink(index: number): string {
  return `https://www.amazon.com/dp/B${String(index).padStart(9, "0")}`;
}

export async function holdPending(context: Context, listingId: string, priceMinor: number): Promise<void> {
  const seen = { currency: "USD", method: "visible", source: "page", ruleVersion: "amazon@1", seenAt: context.now() };
  await updateLatest(context, [listingId], (record) => {
    const pending = { ...seen, priceMinor, unconfirmed: true };
    const series = { new: { priceMinor: null, gap: null, changedAt: 0, ...record.series.new, pending } };
    return { record: { ...record, series }, events: [] };
  });
  await markPending(context, new Map([[listingId, ["new"]]]));
}

/** Its first and last points go through the listing log, and the rest straight into history. */
async function addListing(app: App, index: number, points: number): Promise<string> {
  const { storage, now } = app.services.context;
  const title = `${["Kettle", "Headphones", "Boots", "Espresso machine"][index % 4]} ${(index * 7919) % 10_007}`;
  const { id: listingId } = await app.seed({
    title,
    url: productLink(index),
    new: [
      [89, 26_000],
      [0.5, 15_000 + index],
    ],
  });
  const between = Array.from({ length: points - 2 }, (_, point) => {
    const at = Math.round(now() - (88 - (point * 87) / points) * DAY);
    const priceMinor = 20_000 + Math.round(4000 * Math.sin(point / 900)) + ((point * 7919) % 1500);
    const offer =
      point % 500 === 499 ? ({ priceMinor: null, gap: "out_of_stock" } as const) : { priceMinor, gap: null };
    const ruleVersion = point === 0 && index % 10 === 0 ? SEEDED_VERSION : "amazon@1";
    return { listingId, series: "new", year: yearOf(at), at, ...offer, source: "page", ruleVersion } as const;
  });
  await storage.tables.history.put(between.map((point) => ({ ...point, stamp: now() * 1000 })));
  // One pair in fifty listings shares a barcode.
  const gtin = String(4_000_000_000_000 + (index % 50 === 41 ? index - 1 : index));
  await updateRow(storage.tables.listings, { id: listingId }, (listing) => listing && { ...listing, gtin });
  return listingId;
}

async function addBelongings(context: Context, watches: Watch[], size: typeof USUAL): Promise<void> {
  const now = context.now();
  const { userId } = watches[0] as Watch;
  const alerts = Array.from({ length: size.alerts }, (_, index) => {
    const watch = watches[index % watches.length] as Watch;
    const at = now - index * 10 * MINUTE;
    return {
      ...{ userId, position: at * 1000, id: newId(now), watchId: watch.id, epoch: index, stamp: now * 1000 },
      ...{ listingId: watch.listingId, series: watch.series, priceMinor: 900, previousMinor: 1100, targetMinor: 1000 },
      ...({ status: "sent", sentAt: at, deliveries: { old: { status: "accepted", attempts: 1, at } } } as const),
    };
  });
  await context.storage.tables.alerts.put(alerts);
  await many(size.notices, (index) =>
    tell(context, userId, { cause: [index], title: `Notice ${index}`, text: "Gone." }),
  );
  await many(size.tokens, (index) => issueCredential(context, { userId, kind: "api", name: `Script ${index}` }));
  await addPrivateHistory(context, watches[0] as Watch, size);
}

export function addPrivateHistory(context: Context, { userId, listingId }: Watch, size: typeof USUAL): Promise<void> {
  const now = context.now();
  return addPrivatePoints(
    context,
    { userId, listingId, series: "new", source: "keepa", currency: "USD" },
    Array.from({ length: size.privatePoints }, (_, index) => [now - 90 * DAY + index * 30 * MINUTE, 21_000 + index]),
  );
}

async function addOperatorsWork(context: Context, listingIds: string[], size: typeof USUAL): Promise<void> {
  const now = context.now();
  await many(size.users, (index) => createUser(context, { email: `neighbour${index}@example.org` }));
  await many(size.invitations, () => storeInvitation(context, { purpose: "join", role: "user" }));
  await many(size.pendingPrices, (index) => holdPending(context, listingIds.at(-1 - index) as string, 5000));
  await many(size.deadLetters, () => addDeadLetter(context));
  const counts = { observations: 100, failures: 1, contradictions: 0, recent: [], contradicted: [] };
  await many(size.sites * 24, (index) => {
    const key = { hour: hourOf(now) - (index % 24), site: `shop${Math.floor(index / 24)}.example` };
    const row = { ...key, ruleVersion: "generic@1", writer: "seed", round: 0, ...counts, expiresAt: now + DAY };
    return context.storage.tables.healthCounts.put([row]);
  });
  await changePolicy(context, () => ({ blocks: [{ site: "shop0.example", since: now, detail: "403", told: true }] }));
}

export function addDeadLetter(context: Context): Promise<void> {
  const item = { shard: 0, item: { type: "notice", userId: "gone", id: "gone", looks: 0 } };
  return keepDeadLetter(context, { origin: "waveOutbox", item, error: new Error("It kept failing.") });
}
