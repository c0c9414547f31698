// Stores a crowd of watches as the stages would have, without the hours that the API would take over millions.
import { decideWatch } from "../../../src/match/decide-watch.ts";
import { indexRows } from "../../../src/match/index-rows.ts";
import { withDecisions } from "../../../src/match/series-state.ts";
import { derivedId } from "../../../src/runtime/ids.ts";
import { watchEvent } from "../../../src/watches/commit-watch.ts";

const PAGE_SIZE = 5000;

export const crowdUserId = (listingId, number) => derivedId(listingId, number).slice(0, 22);

/**
 * Gives each of `count` users one `under` watch on a listing that already has a price over every target.
 * Only those that `canFire` get an account and a channel. `indexed` pretends that so many watches came before.
 */
export async function addCrowd(
  context,
  { listingId, count, targetOf, canFire = (_target) => true, indexed = 0, digestSeconds = 0 },
) {
  const { tables } = context.storage;
  const userIds = [];
  let state = await tables.seriesStates.get({ listingId, series: "new" });
  const indexedBefore = state.indexed + indexed;
  // Rows are stored quickest in their users' order. `number` is the order in which the watches were made.
  const people = Array.from({ length: count }, (_, number) => ({ number, userId: crowdUserId(listingId, number) }));
  people.sort((one, other) => (one.userId < other.userId ? -1 : 1));
  for (let start = 0; start < count; start += PAGE_SIZE) {
    const page = people.slice(start, start + PAGE_SIZE);
    const watches = page.map(({ number, userId }) => ({
      userId,
      id: `watch${String(number).padStart(17, "0")}`,
      listingId,
      series: "new",
      kind: "under",
      targetMinor: targetOf(number),
      createdAt: 0,
      version: 1,
      resumedVersion: 0,
      paused: false,
      revision: 1,
    }));
    const decisions = watches.map((watch, index) => {
      const entry = { event: watchEvent(watch), position: state.position };
      return decideWatch(undefined, entry, { ...state, indexed: indexedBefore + page[index].number });
    });
    state = withDecisions(state, decisions);
    const told = watches.filter(({ targetMinor }) => canFire(targetMinor));
    const account = { role: "user", createdAt: 0, digestSeconds, timeZone: "UTC", revision: 1 };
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
  await tables.seriesStates.swap({ ...state, indexed: indexedBefore + count });
  return userIds;
}
