// One checker at a time walks all latest records. It counts demand, mends plans that conditions have overtaken,
// and tells the watchers of blocked sites. Limits hold without it; it makes intervals fit them.
import { randomUUID } from "node:crypto";
import { HOUR, MINUTE, SECOND, siteOf } from "@lowtide/shared";
import { commitLatest } from "../detect/latest.ts";
import { tellWatchers } from "../notify/notices.ts";
import type { Context } from "../runtime/context.ts";
import type { Sources } from "../sources/source.ts";
import { updateVolatile } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Block } from "../storage/records/schedule.ts";
import type { Conditions } from "./interval.ts";
import { changePolicy } from "./policy.ts";
import { publishPaces } from "./publish-paces.ts";
import { OVERDUE_AFTER, reviewed } from "./replan.ts";
import { Tally } from "./solve-paces.ts";
import { isWatched, worthOf } from "./value.ts";

const PAGE_SIZE = 1000;
const PAGE_INTERVAL = SECOND / 10;
const REST_FOR_EACH_LISTING = 20;
const TURN = { key: "census", ttlMs: MINUTE };
/** With no look for this long, the machine was asleep or Lowtide was off. */
const PAUSE = 2 * MINUTE;
/** After a pause, ordinary checks wait at most this long for overdue listings to be put in order. */
const LONGEST_SORTING = 5 * SECOND;

interface Walk {
  cursor: string | null;
  listings: number;
  overdue: number;
  tallies: Map<string, Tally>;
  /** The blocks whose watchers this walk tells. */
  blocks: Block[];
}

export interface Census {
  /** Starts the next piece of work, if one is due. It handles its own errors. */
  start(conditions: Conditions): Promise<void> | undefined;
  /** When `start` next has something to do. */
  nextAt(): number;
  isSorting(now: number): boolean;
}

export function createCensus(context: Context, sources: Sources): Census {
  const { storage, logger } = context;
  const self = randomUUID();
  let walk: Walk | undefined;
  let lastTallies: Map<string, Tally> | undefined;
  let news = "";
  let isBusy = false;
  let isMine = false;
  const times = { looked: 0, turn: 0, page: 0, sortedBy: 0 };

  async function takeTurn(now: number): Promise<void> {
    isMine = await updateVolatile<string, boolean>(storage.volatile, TURN, (holder = self) =>
      holder === self ? { value: self, result: true } : { result: false },
    );
    times.turn = now + TURN.ttlMs / 3;
    if (isMine) return;
    [walk, lastTallies] = [undefined, undefined];
    times.page = 0;
    times.sortedBy = 0;
  }

  async function walkOn(conditions: Conditions): Promise<void> {
    const { policy, now } = conditions;
    walk ??= {
      cursor: null,
      listings: 0,
      overdue: 0,
      tallies: new Map(),
      blocks: policy.blocks.filter(({ told }) => !told),
    };
    const { tallies, blocks } = walk;
    const { rows, cursor } = await storage.latest.scan(walk.cursor, PAGE_SIZE);
    await commitLatest(context, rows, (record) => reviewed(record, conditions, Math.random()));
    for (const block of blocks) await tellOfBlock(context, block, rows);
    for (const record of rows) {
      const site = siteOf(record.listingId);
      const tally = tallies.getOrInsertComputed(site, () => new Tally());
      tally.add(worthOf(record, now));
    }
    walk.listings += rows.length;
    walk.overdue += rows.filter(({ nextCheckAt }) => nextCheckAt < now - OVERDUE_AFTER).length;
    walk.cursor = cursor;
    times.page = now + Math.floor((PAGE_INTERVAL * rows.length) / PAGE_SIZE / 10) * 10;
    if (cursor !== null) return;

    // While there is a backlog, a valuable listing that falls due gets ahead of it only by being ranked.
    const rest = Math.max(MINUTE, Math.min(HOUR, walk.listings * REST_FOR_EACH_LISTING) / (walk.overdue > 0 ? 10 : 1));
    [walk, lastTallies] = [undefined, tallies];
    times.sortedBy = 0;
    await publishPaces(context, sources, tallies);
    if (blocks.length > 0) await markTold(context, blocks);
    times.page = now + rest;
  }

  async function work(conditions: Conditions, hasPaused: boolean): Promise<void> {
    const { now } = conditions;
    if (hasPaused) {
      walk = undefined;
      times.page = 0;
      times.sortedBy = now + LONGEST_SORTING;
    }
    if (hasPaused || now >= times.turn) await takeTurn(now);
    // A walk under way goes on to its end, and the news then starts another.
    const hasNews = news !== newsOf(conditions) && !walk;
    if (hasNews) news = newsOf(conditions);
    if (!isMine) return;
    if (hasNews && lastTallies) await publishPaces(context, sources, lastTallies);
    if (hasNews || now >= times.page) await walkOn(conditions);
  }

  const nextAt = (): number =>
    isBusy ? Number.POSITIVE_INFINITY : isMine ? Math.min(times.turn, times.page) : times.turn;

  return {
    start(conditions) {
      const { now } = conditions;
      const hasPaused = Math.abs(now - times.looked) > PAUSE;
      if (isBusy && hasPaused) return undefined;
      times.looked = now;
      if (isBusy || !(hasPaused || now >= nextAt() || (!walk && news !== newsOf(conditions)))) return undefined;
      isBusy = true;
      return work(conditions, hasPaused)
        .catch((error) => {
          logger.warn({ err: error }, "The census was interrupted, and will go on");
          times.page = times.turn = context.now() + 5 * SECOND;
          news = newsOf(conditions);
        })
        .finally(() => {
          isBusy = false;
        });
    },
    nextAt,
    isSorting: (now) => now < times.sortedBy,
  };
}

/** Changes when a sale is announced, begins or ends, and when a block has watchers to tell. */
function newsOf({ policy: { sales, blocks }, now }: Conditions): string {
  const stages = sales.map(({ id, from, until }) => `${id} ${now >= from} ${now >= until}`);
  return [...stages, ...blocks.flatMap(({ site, told }) => (told ? [] : site))].join();
}

async function tellOfBlock(context: Context, { site, since, detail }: Block, records: LatestRecord[]): Promise<void> {
  for (const { listingId } of records.filter((record) => siteOf(record.listingId) === site && isWatched(record))) {
    await tellWatchers(context, listingId, {
      cause: ["blocked", site, since],
      listingId: undefined,
      title: `${site} is refusing Lowtide's checks`,
      text: `${detail} This has lasted an hour, so alerts for this shop may be late. Lowtide keeps trying, slowly.`,
    });
  }
}

function markTold(context: Context, told: Block[]): Promise<void> {
  const isTold = ({ site, since }: Block): boolean => told.some((one) => one.site === site && one.since === since);
  return changePolicy(context, ({ blocks }) => ({
    blocks: blocks.map((block) => (isTold(block) ? { ...block, told: true } : block)),
  }));
}
