// The prices that a listing's page holds now, for a person to pick from.
import { setTimeout as wait } from "node:timers/promises";
import type { PriceCandidate, Variant } from "@lowtide/extractors";
import { MINUTE, SECOND, siteOf } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { heeder } from "../schedule/heed.ts";
import { currentConditions } from "../schedule/policy.ts";
import { takeCall, turnTaker } from "../schedule/token-bucket.ts";
import type { CheckResult, SourceLimits } from "../sources/source.ts";
import { updateVolatile } from "../storage/access.ts";
import type { Listing } from "../storage/records/listings.ts";

const MOST_CANDIDATES = 20;
const MOST_VARIANTS = 200;
const REUSED_FOR = 30 * SECOND;
const KEPT_FOR = 30 * MINUTE;
/** At the default rate, the check that follows adding a link keeps the site's next turn ten seconds away. */
const LONGEST_WAIT = 15 * SECOND;
const LIMIT = { name: "inspections", points: 10, seconds: 60, reached: "You can look at ten pages a minute." };

export interface Inspection {
  at: number;
  /** The listing's pick at the time, as JSON. */
  readWith: string;
  /** Why no price was chosen, when none was. */
  problem: string | null;
  candidates: PriceCandidate[];
  variants: Variant[];
}

export async function inspectPage(
  { context, sources }: Pick<Services, "context" | "sources">,
  listing: Listing,
  userId: string,
): Promise<Inspection> {
  const kept = await lastInspection(context, listing);
  if (kept?.readWith === readWith(listing) && context.now() - kept.at < REUSED_FOR) return kept;
  await spend(context.storage, LIMIT, { key: userId });
  const site = siteOf(listing.id);
  const limits = sources.limits(site);
  await awaitTurn(context, limits);
  const { policy, now: startedAt } = await currentConditions(context);
  const results = await sources.check([{ listing, explain: true }], turnTaker(context, limits, "urgent"));
  const call = { site, limits, listingIds: [listing.id], startedAt, wasTroubled: true, policy };
  await heeder(context)({ ...call, lane: "urgent" }, results);
  const result = results[0] as CheckResult;
  const { candidates = [], variants = [] } = result.outcome === "read" ? result.reading : { ...result, variants: [] };
  const inspection = {
    at: context.now(),
    readWith: readWith(listing),
    problem: result.outcome === "failed" ? result.detail : null,
    candidates: candidates.slice(0, MOST_CANDIDATES),
    variants: variants.slice(0, MOST_VARIANTS),
  };
  const entry = { key: keyOf(listing), ttlMs: KEPT_FOR };
  return updateVolatile(context.storage.volatile, entry, () => ({ value: inspection, result: inspection }));
}

export async function lastInspection({ storage }: Context, listing: Listing): Promise<Inspection | undefined> {
  const text = await storage.volatile.get(keyOf(listing));
  return text === undefined ? undefined : JSON.parse(text);
}

export function readWith({ pick }: Listing): string {
  return JSON.stringify(pick ?? null);
}

function keyOf({ id }: Listing): string {
  return `inspection:${id}`;
}

async function awaitTurn(context: Context, limits: SourceLimits): Promise<void> {
  for (let waited = 0; ;) {
    const pause = await takeCall(context, limits);
    if (pause === 0) return;
    waited += pause;
    if (waited > LONGEST_WAIT) {
      const message = `Lowtide has to wait its turn at this shop. Try again in ${Math.ceil(pause / SECOND)} s.`;
      throw new Refusal("too_many", message, pause);
    }
    await wait(pause);
  }
}
