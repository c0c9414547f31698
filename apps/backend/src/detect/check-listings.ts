// One call to a source, and all that follows from its answers.
import { DAY, decimalToMinor, SERIES, siteOf } from "@lowtide/shared";
import { countCheck } from "../health/tally.ts";
import { lowestBetween } from "../history/points.ts";
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import { placeInQueue, planNextCheck } from "../schedule/plan.ts";
import { currentConditions } from "../schedule/policy.ts";
import { tellOfFailure } from "../schedule/tell-of-failure.ts";
import type { CheckResult, SourceRequest, Sources } from "../sources/source.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import type { LatestChange } from "../storage/storage.ts";
import { wakeAwaiting } from "../watches/awaited-currency.ts";
import { type Check, type Detection, detect } from "./detect.ts";
import { commitLatest, loadLatest } from "./latest.ts";
import { digestOf, mayGoUnread, storeDetails } from "./listing-details.ts";
import { isAhead } from "./staleness.ts";
import { hasHalved } from "./suspicion.ts";

interface Subject {
  record: LatestRecord;
  /** Absent until something needs the row. */
  listing: Listing | undefined;
}

type Answered = Subject & Check;
type Decision = LatestChange & { detection: Detection };

export async function checkListings(
  context: Context,
  sources: Pick<Sources, "check">,
  listingIds: string[],
): Promise<CheckResult[]> {
  const subjects = await loadSubjects(context, listingIds);
  const fetchedAt = context.now();
  const results = await sources.check(subjects.map((subject) => requestFor(context, subject)));
  const checks = subjects.map(
    ({ record, listing }, index): Answered => ({ record, listing, result: results[index] as CheckResult, fetchedAt }),
  );
  await storeChecks(context, checks);
  return results;
}

/** Rows are read after records. A new pick is stored and then clears the digest, so it is either seen or wins. */
async function loadSubjects(context: Context, listingIds: string[]): Promise<Subject[]> {
  const records = (await loadLatest(context, listingIds)).filter((record) => record !== undefined);
  const subjects = records.map((record): Subject => ({ record, listing: undefined }));
  const unknown = subjects.filter(({ record }) => record.detailsDigest === undefined);
  if (unknown.length === 0) return subjects;
  const listings = await context.storage.tables.listings.getMany(
    unknown.map(({ record }) => ({ id: record.listingId })),
  );
  for (const [index, subject] of unknown.entries()) subject.listing = listings[index];
  return subjects.filter(({ record, listing }) => listing || record.detailsDigest !== undefined);
}

async function listingOf({ storage }: Context, subject: Subject): Promise<Listing> {
  const id = subject.record.listingId;
  subject.listing ??= await storage.tables.listings.get({ id });
  if (!subject.listing) throw new Error(`The listing ${id} has a latest record and no row.`);
  return subject.listing;
}

function requestFor(context: Context, subject: Subject): SourceRequest {
  const { listingId: id, series } = subject.record;
  const methods: string[] = [];
  for (const name of SERIES) if (series[name]?.pending) methods.push(series[name].pending.method);
  return {
    listing: subject.listing ?? { id, read: () => listingOf(context, subject) },
    verify: methods.length > 0 ? { methods } : undefined,
  };
}

async function storeChecks(context: Context, checks: Answered[]): Promise<void> {
  const byListing = new Map(checks.map((check) => [check.record.listingId, check]));
  const lows: Promise<void>[] = [];
  for (const check of checks) lows.push(...readLows(context, check));
  await Promise.all(lows);
  const { policy, now } = await currentConditions(context);
  const decide = (before: LatestRecord): Decision | undefined => {
    const detection = detect(afterClockStep(before, context.now()), byListing.get(before.listingId) as Answered);
    if (!detection) return undefined;
    const record = planNextCheck(detection, { before, policy, now, chance: Math.random() });
    return { record, events: detection.events, dueAt: placeInQueue(record), detection };
  };

  // Details go first, so that an alert on a first price has a title and a currency.
  const firstDecisions = new Map(checks.map(({ record }) => [record, decide(record)]));
  const details = checks.map((check) => keepDetails(context, check, firstDecisions.get(check.record)));
  await Promise.all(details.filter(Boolean));
  const stored = await commitLatest(
    context,
    checks.map(({ record }) => record),
    // After another writer, it is not known which details the row holds.
    (record) => firstDecisions.get(record) ?? decide({ ...record, detailsDigest: undefined }),
  );
  for (const { record, detection } of stored) {
    const check = byListing.get(record.listingId) as Answered;
    const { listing, record: before, result } = check;
    const site = !listing || listing.supported ? siteOf(record.listingId) : "other";
    count("checks", site, record.failure?.reason ?? "read");
    countCheck(context, { before, result, detection });
    if (before.currency === null && record.currency !== null) await wakeAwaiting(context, record.listingId);
    if (record.failure) await tellOfFailure(context, await listingOf(context, check), { before, record });
  }
}

/** Times from before the clock was set back would overtake every check until it had caught up. */
function afterClockStep(record: LatestRecord, now: number): LatestRecord {
  const { fetchedAt, requestedAt = 0 } = record;
  return isAhead(Math.max(fetchedAt, requestedAt), now) ? { ...record, fetchedAt: 0, requestedAt: undefined } : record;
}

function readLows(context: Context, check: Answered): Promise<void>[] {
  const { record, result, fetchedAt } = check;
  const { listingId, currency } = record;
  if (result.outcome !== "read" || currency === null) return [];
  const halved = SERIES.filter((series) => {
    const price = result.reading.offers[series]?.price;
    return price && hasHalved(decimalToMinor(price, currency) ?? 0, record.series[series]?.priceMinor ?? null);
  });
  return halved.map(async (series) => {
    const low = await lowestBetween(context, { listingId, series }, { from: fetchedAt - 90 * DAY, before: fetchedAt });
    check.lows = { ...check.lows, [series]: low };
  });
}

/** Stores the reading's details, and notes their digest in the decision. Gives no promise when nothing is new. */
function keepDetails(context: Context, check: Answered, decision?: Decision): Promise<void> | undefined {
  const { record: before, result } = check;
  if (result.outcome !== "read" || !decision || decision.detection.failure) return undefined;
  const after = decision.record;
  const digest = digestOf(result.reading, after);
  if (!check.listing && !result.hints && digest === before.detailsDigest) return undefined;
  return listingOf(context, check).then((listing) => {
    after.detailsDigest = mayGoUnread(listing) ? digest : undefined;
    return storeDetails(context, listing, { result, before, after });
  });
}
