import { DAY } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import robotsParser from "robots-parser";
import type { GuardedClient } from "../guarded-client.ts";
import { type Failed, failed, noAnswerFailure, statusFailure } from "../results.ts";

const PRODUCT_TOKEN = "lowtide";
const PARSED_BYTES = 512 * 1024;
const CACHED_BYTES = 16 * 1024 * 1024;
/** Matching takes up to the rules' length times the link's, on the thread that serves the API. */
const MOST_MATCHING_STEPS = 50_000_000;

interface Policy {
  outcome: "known";
  rules: ReturnType<typeof robotsParser>;
  size: number;
  fetchedAt: number;
}

/** Why robots.txt keeps us from an address, or null when it does not. */
export type Robots = (url: string) => Promise<Failed | null>;

/** robots.txt by RFC 9309. */
export function createRobots(client: GuardedClient, now: () => number): Robots {
  const policies = new LRUCache<string, Policy>({ maxSize: CACHED_BYTES, sizeCalculation: ({ size }) => size + 500 });
  const fetching = new Map<string, Promise<Policy | Failed>>();

  async function fetchText(url: string): Promise<string | Failed> {
    const answer = await client.request({ url });
    if (answer.outcome === "too_many_redirects") return "";
    if (answer.outcome !== "answered") return noAnswerFailure(answer);
    const failure = statusFailure(answer, now());
    if (!failure) return new TextDecoder().decode(answer.body.subarray(0, PARSED_BYTES));
    if (failure.reason !== "throttled" && answer.status < 500) return "";
    return { ...failure, detail: `No page is fetched until its robots.txt can be read: ${failure.detail}` };
  }

  async function refresh(origin: string): Promise<Policy | Failed> {
    const url = `${origin}/robots.txt`;
    const text = await fetchText(url);
    if (typeof text !== "string") return (text.reason === "unreachable" && policies.get(origin)) || text;
    const own = ownGroups(text);
    const policy: Policy = { outcome: "known", rules: robotsParser(url, own), size: own.length, fetchedAt: now() };
    policies.set(origin, policy);
    return policy;
  }

  function policyOf(origin: string): Policy | Promise<Policy | Failed> {
    const cached = policies.get(origin);
    if (cached && now() - cached.fetchedAt < DAY) return cached;
    const shared = fetching.get(origin) ?? refresh(origin).finally(() => fetching.delete(origin));
    fetching.set(origin, shared);
    return shared;
  }

  return async (url) => {
    const { origin, host, pathname, search } = new URL(url);
    const policy = await policyOf(origin);
    if (policy.outcome === "failed") return policy;
    if (policy.size * (pathname.length + search.length) > MOST_MATCHING_STEPS) {
      return failed("disallowed", `The robots.txt of ${host} has too many rules to check a link this long.`);
    }
    if (policy.rules.isAllowed(url, PRODUCT_TOKEN)) return null;
    return failed("disallowed", `The robots.txt of ${host} does not allow Lowtide to fetch this page.`);
  };
}

// The parser copies each rule for each agent above it, so a small file could fill the memory. It gets only our groups.
function ownGroups(text: string): string {
  const kept: string[] = [];
  const agents = new Set<string>();
  let afterRule = false;
  for (const line of text.split(/[\r\n]+/)) {
    const agent = /^\s*user-agent\s*:\s*(?:agent\/)?([\w*-]*)/i.exec(line)?.[1]?.toLowerCase();
    if (agent !== undefined) {
      if (afterRule) agents.clear();
      afterRule = false;
      if ((agent !== PRODUCT_TOKEN && agent !== "*") || agents.has(agent)) continue;
      agents.add(agent);
      kept.push(`user-agent: ${agent}`);
    } else if (/^\s*(?:dis)?allow\s*:/i.test(line)) {
      afterRule = true;
      if (agents.size > 0) kept.push(line);
    }
  }
  return kept.join("\n");
}
