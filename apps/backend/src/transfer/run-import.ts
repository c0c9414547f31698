import { setImmediate } from "node:timers/promises";
import type { ListingLink } from "@lowtide/extractors/links";
import { countLinks, withinWatchQuota } from "../accounts/quotas.ts";
import { findListing } from "../rules/find-listing.ts";
import { eachResult } from "../runtime/each-result.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { GuardedClient } from "../sources/guarded-client.ts";
import type { User } from "../storage/records/accounts.ts";
import { listWatches } from "../watches/manage-watches.ts";
import { ImportWriter, type Placed } from "./import-writer.ts";
import { holdTime, standings } from "./plan.ts";
import { settledIfFitting } from "./read/collector.ts";
import { type Entry, type Reading, type Rejection, rejection } from "./reading.ts";
import { inTurn } from "./turn.ts";

/** Enough for writes to share a commit, and few enough that other requests get their turns. */
const STEP = 100;
/** Each takes a request to its host. */
const MOST_SHORT_LINKS = 500;

export interface Progress {
  stage: "links" | "watches";
  done: number;
  total: number;
}

export interface Outcome {
  added: number;
  skipped: number;
  historyPoints: number;
  rejections: Rejection[];
  /** Alerts of the new watches wait until then, and go as one message. */
  tellAfter: string | null;
}

export interface ImportRequest {
  user: User;
  reading: Reading;
  report?(progress: Progress): void;
  signal?: AbortSignal;
}

type Walk = <Row extends Entry>(
  stage: Progress["stage"],
  rows: Row[],
  step: (batch: Row[], attempt: (act: (row: Row) => Promise<void>) => Promise<void>) => Promise<void>,
) => Promise<void>;

/** Stores what a file holds. It can be cut short at any point, and running it again finishes it. */
export function runImport(services: Services, { user, reading, report, signal }: ImportRequest): Promise<Outcome> {
  const { context } = services;
  return inTurn(context, user.id, async (keepTurn) => {
    const rejections = [...reading.rejections];
    const walk: Walk = async (stage, rows, step) => {
      for (let done = 0; done < rows.length; done += STEP) {
        if (signal?.aborted) throw new Refusal("conflict", "The import was stopped. Run it again to finish it.");
        report?.({ stage, done, total: rows.length });
        const batch = rows.slice(done, done + STEP);
        await step(batch, async (act) => {
          const results = await eachResult(batch, (row) => act(row).then(() => ({})));
          for (const [index, result] of results.entries()) {
            const { place, link } = batch[index] as Entry;
            if (!result.ok) rejections.push(rejection(place, link, result.message));
          }
        });
        await keepTurn();
        await setImmediate();
      }
    };

    const placed: Placed[] = [];
    const find = finder(services, user);
    await walk("links", reading.entries, async (batch, attempt) => {
      const found = new Map<Entry, ListingLink>();
      await attempt(async (entry) => void found.set(entry, await find(entry)));
      for (const entry of batch) {
        const listing = found.get(entry);
        if (listing)
          placed.push({ ...entry, listing, watch: entry.watch && settledIfFitting(entry.watch, listing.currency) });
      }
    });

    const own = await listWatches(context, user.id);
    const standing = standings(placed, own);
    const fresh = placed.filter((row) => standing.get(row) === "new").map(({ listing }) => listing.id);
    const tellAfter = fresh.length > 1 ? context.now() + holdTime(fresh, services.sources.limits) : undefined;
    const writer = await ImportWriter.open(context, { user, account: reading.account, tellAfter });
    await walk("watches", placed, (_batch, attempt) =>
      withinWatchQuota(context, user, (addWatch) => attempt((row) => writer.row(row, standing.get(row), addWatch))),
    );
    await writer.alerts(placed);
    for (const refused of await writer.groups(reading.groups ?? [], placed)) rejections.push(refused);
    report?.({ stage: "watches", done: placed.length, total: placed.length });
    const held = tellAfter && writer.counts.added > 0 ? new Date(tellAfter).toISOString() : null;
    return { ...writer.counts, rejections, tellAfter: held };
  });
}

/** Looks each shop's name up once, however many rows it has. */
function finder(services: Services, user: User): (entry: Entry) => Promise<ListingLink> {
  const verdicts = new Map<string, Promise<string | null>>();
  const client: GuardedClient = {
    ...services.client,
    refusal(url) {
      const { origin } = new URL(url);
      const verdict = verdicts.get(origin) ?? services.client.refusal(url);
      verdicts.set(origin, verdict);
      return verdict;
    },
  };
  let shortLinks = 0;
  return async ({ link, listing }) => {
    if (!listing) {
      shortLinks += 1;
      if (shortLinks > MOST_SHORT_LINKS) throw new Refusal("too_many", "An import can have 500 short links.");
      await countLinks(services.context, user, 1);
    }
    return findListing({ ...services, client }, link);
  };
}
