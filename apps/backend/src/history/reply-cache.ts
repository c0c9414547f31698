// Replies as they are sent, until a new point, a stale gap or a short time ends them.
import { hash } from "node:crypto";
import { SECOND } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import { loadLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { together } from "../runtime/together.ts";
import { gatheredResults } from "../storage/gathered.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import { HISTORY_TOPIC, seriesName } from "./changes.ts";
import type { SeriesKey } from "./points.ts";
import { type OpenSeries, openSeries } from "./read-history.ts";

/** A signal can be lost, and a command run beside the server sends it none. */
const LONGEST_LIFE = 30 * SECOND;
const MOST_BYTES = 64 * 2 ** 20;
const ENTRY_OVERHEAD = 500;
const MOST_REPLIES_A_SERIES = 8;

export interface Reply {
  json: string;
  etag: string;
  /** Of a supported site, so that anyone may read it. */
  isPublic: boolean;
  expiresAt: number;
}

export interface ReplyCache {
  /** `variant` names what `make` gives. Undefined for a listing that does not exist. */
  read(key: SeriesKey, variant: string, make: (opened: OpenSeries) => Promise<unknown>): Promise<Reply | undefined>;
}

type Replies = [variant: string, reply: Reply][];

export const replyCache = perContext(createReplyCache);

function createReplyCache(context: Context): ReplyCache {
  const kept = new LRUCache<string, Replies>({
    maxSize: MOST_BYTES,
    sizeCalculation: (replies) => replies.reduce((sum, [, { json }]) => sum + json.length + ENTRY_OVERHEAD, 0),
  });
  const underWay = new Map<string, Map<string, Promise<Reply | undefined>>>();
  context.storage.signals.listen(HISTORY_TOPIC, (name) => {
    kept.delete(name);
    // A read that began before the change is neither kept nor joined.
    underWay.delete(name);
  });

  const readListings = gatheredResults((keys: { id: string }[]) => context.storage.tables.listings.getMany(keys));

  /** Only a supported site's listing has a digest, so most reads need no row. */
  async function isSupported({ listingId: id, detailsDigest }: LatestRecord): Promise<boolean> {
    return detailsDigest !== undefined || (await readListings([{ id }]))[0]?.supported === true;
  }

  async function build(key: SeriesKey, make: (opened: OpenSeries) => Promise<unknown>): Promise<Reply | undefined> {
    await together();
    const [latest] = await loadLatest(context, [key.listingId]);
    if (!latest) return undefined;
    const [opened, isPublic] = await Promise.all([openSeries(context, key, latest), isSupported(latest)]);
    const json = JSON.stringify(await make(opened));
    const expiresAt = Math.min(opened.holdsUntil, opened.now + LONGEST_LIFE);
    return { json, etag: `"${hash("sha1", json, "base64url")}"`, isPublic, expiresAt };
  }

  function keep(name: string, variant: string, reply: Reply): void {
    const others = kept.peek(name)?.filter(([other]) => other !== variant) ?? [];
    kept.set(name, [[variant, reply], ...others.slice(0, MOST_REPLIES_A_SERIES - 1)]);
  }

  return {
    read(key, variant, make) {
      const name = seriesName(key);
      const known = kept.get(name)?.find(([other]) => other === variant)?.[1];
      const left = (known?.expiresAt ?? 0) - context.now();
      // More is left only when the clock has been set back.
      if (left > 0 && left <= LONGEST_LIFE) return Promise.resolve(known);
      const reads = underWay.get(name) ?? new Map<string, Promise<Reply | undefined>>();
      const joined = reads.get(variant);
      if (joined) return joined;
      const isCurrent = (): boolean => underWay.get(name) === reads;
      const read = build(key, make)
        .then((reply) => {
          if (reply && isCurrent()) keep(name, variant, reply);
          return reply;
        })
        .finally(() => {
          reads.delete(variant);
          if (reads.size === 0 && isCurrent()) underWay.delete(name);
        });
      underWay.set(name, reads.set(variant, read));
      return read;
    },
  };
}
