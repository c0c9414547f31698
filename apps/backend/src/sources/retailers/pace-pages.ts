import { setTimeout as wait } from "node:timers/promises";
import { MINUTE, SECOND, siteOf } from "@lowtide/shared";
import type { Context } from "../../runtime/context.ts";
import { failed, meansStop } from "../results.ts";
import type { CheckResult, SourceRequest } from "../source.ts";

const REST_AFTER_REFUSAL = 30 * MINUTE;
const TRIES_TO_VERIFY = 12;

type CheckPage = (request: SourceRequest) => Promise<CheckResult>;

/**
 * On a site that an API serves, the checker's bucket is the API's. This keeps its few page requests
 * to the site rate over all processes, and keeps a refused page from slowing the API.
 */
export function pacePages({ storage: { volatile }, settings }: Context, checkPage: CheckPage): CheckPage {
  const interval = Math.ceil(SECOND / settings.siteRate);

  async function takeTurn(key: string, tries: number): Promise<boolean> {
    for (let left = tries; !(await volatile.swap({ key, expected: undefined, next: "taken", ttlMs: interval }));) {
      if (--left === 0 || (await volatile.get(key)) === "resting") return false;
      await wait(Math.min(interval, SECOND));
    }
    return true;
  }

  return async (request) => {
    const site = siteOf(request.listing.id);
    const key = `page-turn:${site}`;
    if (!(await takeTurn(key, request.verify ? TRIES_TO_VERIFY : 1))) {
      return failed("unreachable", `The API of ${site} does not give this product, and its page has to wait its turn.`);
    }
    const { calls = 1, ...result } = await checkPage(request);
    const refused = result.outcome === "failed" && meansStop(result);
    if (refused || calls > 1) {
      const ttlMs = refused ? Math.max(result.retryAfterMs ?? 0, REST_AFTER_REFUSAL) : calls * interval;
      await volatile.swap({ key, expected: await volatile.get(key), next: "resting", ttlMs });
    }
    return refused ? failed("unreachable", result.detail) : result;
  };
}
