// Stores a crowd of watches as the stages would have, without the hours that the API would take over millions.
import { decideWatch } from "../../../src/match/decide-watch.ts";
import { indexRows } from "../../../src/match/index-rows.ts";
import { withDecisions } from "../../../src/match/series-state.ts";
import { derivedId } from "../../../src/runtime/ids.ts";
import { watchEvent } from "../../../src/watches/commit-watch.ts";

const PAGE_SIZE = 5000;

/**
 * Gives each of `count` users one `under` watch on a listing that already has a price over every target.
 * Only those that `canFire` get an account and a channel. `indexed` pretends that so many watches came before.
 */
export async function addCrowd(context, { listingId, count, targetOf, canFire = (_target) => true, indexed = 0 }) {
  const { tables } = context.storage;
  const userIds = [];
  let state = await tables.seriesStates.get({ listingId, series: "new" });
  state.indexed += indexed;
  for (let start = 0; start < count; start += PAGE_SIZE) {
    const watches = Array.from({ length: Math.min(PAGE_SIZE, count - start) }, (_, offset) => ({
      userId: derivedId(listingId, start + offset).slice(0, 22),
      id: `watch${String(start + offset).padStart(17, "0")}`,
      listingId,
      series: "new",
      kind: "under",
      targetMinor: targetOf(start + offset),
      createdAt: 0,
      version: 1,
      resumedVersion: 0,
      paused: false,
      revision: 1,
    }));
    const decisions = watches.map((watch) => {
      const decision = decideWatch(undefined, { event: watchEvent(watch), position: state.position }, state);
      state.indexed += 1;
      return decision;
    });
    state = withDecisions(state, decisions);
    const told = watches.filter(({ targetMinor }) => canFire(targetMinor));
    const account = { role: "user", createdAt: 0, digestSeconds: 0, timeZone: "UTC", revision: 1 };
    const webhook = {
      id: "channel",
      type: "webhook",
      url: "http://127.0.0.1/hook",
      secret: "",
      status: "on",
      revision: 1,
    };
    await Promise.all([
      tables.watchIndex.put(decisions.flatMap(({ after }) => indexRows(after))),
      tables.watchRecords.put(decisions.map(({ after }) => after)),
      tables.watches.put(told),
      tables.users.put(told.map(({ userId }) => ({ id: userId, email: `${userId}@example.org`, ...account }))),
      tables.channels.put(told.map(({ userId }) => ({ userId, ...webhook }))),
    ]);
    userIds.push(...told.map(({ userId }) => userId));
  }
  await tables.seriesStates.swap(state);
  return userIds;
}
