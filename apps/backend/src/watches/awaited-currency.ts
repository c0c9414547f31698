// An imported target is in major units. It becomes a watch's target once a price has shown the shop's currency.
import { DAY, parseTypedAmount, type TypedAmount } from "@lowtide/shared";
import { watchersOf } from "../match/watchers.ts";
import { tell } from "../notify/notices.ts";
import type { Context } from "../runtime/context.ts";
import type { Awaited, Watch } from "../storage/records/watches.ts";
import { addIntent, commitWatch, RELAY_DELAY, type WatchFields } from "./commit-watch.ts";

export function awaitsCurrency({ awaited, deleted }: WatchFields): boolean {
  return awaited !== undefined && !awaited.problem && !deleted;
}

export function readAwaited({ target = "", currency: named }: Awaited, currency: string): TypedAmount {
  if ((named ?? currency) === currency) return parseTypedAmount(target, currency);
  return { ok: false, message: `The target is in ${named}, and this shop's prices are in ${currency}.` };
}

/** The watch, now that its shop's currency is known. */
export function inCurrency<Fields extends Pick<Watch, "kind" | "targetMinor" | "awaited" | "carried">>(
  watch: Fields,
  currency: string,
): Fields {
  const { awaited } = watch;
  if (!awaited) return watch;
  if (watch.kind !== "under") {
    return { ...watch, awaited: undefined, carried: awaited.currency === currency ? watch.carried : undefined };
  }
  const amount = readAwaited(awaited, currency);
  if (amount.ok) return { ...watch, awaited: undefined, targetMinor: amount.minor };
  return { ...watch, awaited: { ...awaited, problem: amount.message } };
}

/** The relay's part. It looks again at doubling intervals: `wakeAwaiting` misses paused watches, and can be lost. */
export async function settleOrWait(context: Context, watch: Watch): Promise<void> {
  const { userId, id, version, listingId } = watch;
  const currency = (await context.storage.tables.listings.get({ id: listingId }))?.currency;
  if (!currency) {
    const wait = Math.min(DAY, RELAY_DELAY + context.now() - (watch.changedAt ?? 0));
    return addIntent(context, { userId, watchId: id, version }, context.now() + wait);
  }
  if (inCurrency(watch, currency).awaited) {
    await tell(context, userId, {
      cause: ["imported target", watch.tellAfter ?? id],
      title: "A target does not fit its shop's currency",
      text: 'Its watch is kept, and cannot alert until you set a target. See "Needs attention" in your watch list.',
      listingId,
    });
  }
  await commitWatch(context, { userId, id }, (current) => inCurrency(current ?? watch, currency));
}

/** For when a listing's currency has just become known, or with `all`, its series. */
export async function wakeAwaiting(context: Context, listingId: string, { all = false } = {}): Promise<void> {
  for await (const records of watchersOf(context, listingId)) {
    const awaiting = records.filter((record) => all || record.awaitsCurrency);
    await Promise.all(
      awaiting.map(({ userId, watchId, version }) => addIntent(context, { userId, watchId, version }, context.now())),
    );
  }
}
