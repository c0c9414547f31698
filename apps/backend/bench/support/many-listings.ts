// Fills storage with listings as a running Lowtide would hold them, without checking each.
import { DAY, HOUR } from "@lowtide/shared";
import { digestOf } from "../../src/detect/listing-details.ts";
import { yearOf } from "../../src/history/points.ts";
import { emptyState } from "../../src/match/series-state.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { answerFor } from "../../test/pipeline/support/world.ts";

const BATCH = 2000;
const SITES = ["amazon.com", "amazon.de", "amazon.co.uk", "ebay.com", "walmart.com"];

export const LISTINGS = Number(process.env.BENCH_LISTINGS ?? 300_000);

/** Neighbouring numbers are far apart in storage, as the listings that fall due together are. */
export function listingIdOf(number: number): string {
  const scrambled = Math.imul(number, 0x9e3779b1) >>> 0;
  return `${SITES[number % SITES.length]}:B0${scrambled.toString(36).toUpperCase().padStart(8, "0")}`;
}

/** A database under this load may pause for longer than its own timeout. */
async function untilStored(write, triesLeft = 5) {
  try {
    await write();
  } catch (error) {
    if (!(error instanceof StorageUnavailableError) || triesLeft === 0) throw error;
    await untilStored(write, triesLeft - 1);
  }
}

/** Each has `points` changes, ten days apart, ending at 100.00. `dueAt` places its next check. */
export async function storeListings(context, { points, dueAt }) {
  const { storage, now } = context;
  const { listings, seriesStates, history } = storage.tables;
  const changedAt = now() - HOUR;
  const numbers = Array.from({ length: LISTINGS }, (_, number) => ({ number, listingId: listingIdOf(number) }));
  numbers.sort((one, other) => (one.listingId < other.listingId ? -1 : 1));
  for (let start = 0; start < LISTINGS; start += BATCH) {
    const batch = numbers.slice(start, start + BATCH);
    const pointsOf = ({ listingId }) =>
      Array.from({ length: points }, (_, age) => {
        const at = changedAt - age * 10 * DAY;
        const offer = { priceMinor: 10_000 + age * 37, gap: null, source: "page", method: "json-ld" };
        return { listingId, series: "new", year: yearOf(at), at, ...offer, ruleVersion: "amazon@1", stamp: at * 1000 };
      });
    const changeOf = ({ number, listingId }) => {
      const series = { new: { priceMinor: 10_000, gap: null, changedAt } };
      const times = {
        fetchedAt: changedAt,
        checkedAt: changedAt,
        staleAt: now() + 3 * DAY,
        nextCheckAt: dueAt(number),
      };
      const record = { listingId, sequence: 0, currency: "EUR", series, demand: {}, ...times };
      record.detailsDigest = digestOf(answerFor(listingId, 10_000).reading, record);
      return { record, events: [], dueAt: record.nextCheckAt };
    };
    const details = { supported: true, currency: "EUR", title: "Kettle", imageUrl: null, gtin: null, createdAt: 0 };
    const prices = { priceMinor: 10_000, lowMinor: 10_000, firstAt: changedAt - (points - 1) * 10 * DAY, changedAt };
    const listingOf = ({ listingId: id }) => ({
      id,
      url: `https://www.${id.replace(":", "/dp/")}`,
      ...details,
      revision: 0,
    });
    const stateOf = ({ listingId }) => ({ ...emptyState(listingId, "new"), ...prices });
    await untilStored(() =>
      Promise.all([
        listings.load(batch.map(listingOf)),
        seriesStates.load(batch.map(stateOf)),
        history.put(batch.flatMap(pointsOf)),
        storage.latest.commit(batch.map(changeOf)),
      ]),
    );
  }
}
