// What a call's answer means for its source: slowing, recovery, and blocks.
import { SECOND } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import type { CheckResult, SourceLimits } from "../sources/source.ts";
import type { Pause, Policy } from "../storage/records/schedule.ts";
import type { Lane } from "../storage/storage.ts";
import { type Answer, afterAnswer, blockedSince } from "./bucket.ts";
import { changePolicy } from "./policy.ts";
import { changeBucket } from "./token-bucket.ts";

/** They are kept in one row, which must stay small. */
const MOST_BLOCKS = 200;
const MOST_PAUSES = 200;
const LONGEST_DETAIL = 200;
/** A pause is stored when it goes this far past what is known. A restart takes about as long. */
const WORTH_STORING = 5 * SECOND;

export interface Call {
  site: string;
  limits: SourceLimits;
  listingIds: string[];
  lane: Lane;
  startedAt: number;
  /** The source was slowed when the call was granted. If not, a good answer changes nothing. */
  wasTroubled: boolean;
  policy: Policy;
}

type Heed = (call: Call, results: CheckResult[]) => Promise<void> | undefined;

/** Gives no promise for an answer that changes nothing, as most are. */
export const heeder = perContext(createHeeder);

function keepPause(context: Context, pause: Pause): Promise<void> {
  return changePolicy(context, ({ pauses = [] }) => {
    const known = pauses.find(({ source }) => source === pause.source);
    if (pause.until < Math.max(pause.at, known?.until ?? 0) + WORTH_STORING) return undefined;
    const inForce = [pause, ...pauses.filter((other) => other !== known && other.until > pause.at)];
    return { pauses: inForce.sort((one, other) => other.until - one.until).slice(0, MOST_PAUSES) };
  });
}

function createHeeder(context: Context): Heed {
  const lastAnswered = new LRUCache<string, string>({ max: 10_000 });

  async function heed({ site, limits, policy }: Call, answer: Answer, detail: string): Promise<void> {
    const bucket = await changeBucket(context, limits, (before) => {
      const value = afterAnswer(before, limits, answer);
      return { value, result: value };
    });
    if (answer.retryAfterMs)
      await keepPause(context, { source: limits.bucket, at: answer.now, until: bucket.pausedUntil });
    const since = blockedSince(bucket);
    const isListed = ({ blocks }: Policy): boolean => blocks.some((block) => block.site === site);
    // One address that is refused, while another was the last to answer, is no block of the site.
    const isSiteWide = bucket.refused?.several || (lastAnswered.get(site) ?? answer.listingId) === answer.listingId;
    if (answer.kind === "good" && isListed(policy)) {
      await changePolicy(context, ({ blocks }) => ({ blocks: blocks.filter((block) => block.site !== site) }));
    } else if (answer.kind === "refused" && since !== undefined && isSiteWide && !isListed(policy)) {
      const block = { site, since, detail: detail.slice(0, LONGEST_DETAIL) };
      await changePolicy(context, (stored) =>
        isListed(stored) || stored.blocks.length >= MOST_BLOCKS ? undefined : { blocks: [...stored.blocks, block] },
      );
    }
  }

  return (call, results) => {
    const { site, listingIds, lane, startedAt, policy } = call;
    const failures = results.filter((result) => result.outcome === "failed");
    const refusal = failures.find(({ reason }) => reason === "blocked" || reason === "throttled");
    // What robots.txt forbids was never asked of the shop.
    const isSilent = failures.filter(({ reason }) => reason === "unreachable" || reason === "disallowed");
    const answer: Answer = {
      kind: refusal ? "refused" : isSilent.length < results.length ? "good" : "silent",
      listingId: listingIds[0] ?? "",
      lane,
      startedAt,
      now: context.now(),
      retryAfterMs: Math.max(0, ...failures.map(({ retryAfterMs = 0 }) => retryAfterMs)),
      extraCalls: results.reduce((sum, { calls = 1 }) => sum + Math.max(0, calls - 1), 0),
    };
    if (answer.kind === "good") lastAnswered.set(site, answer.listingId);
    const isNews = refusal || answer.retryAfterMs || answer.extraCalls > 0 || call.wasTroubled;
    return isNews || policy.blocks.some((block) => block.site === site)
      ? heed(call, answer, refusal?.detail ?? "")
      : undefined;
  };
}
