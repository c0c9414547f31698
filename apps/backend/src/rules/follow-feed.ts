import { LARGEST_BUNDLE } from "@lowtide/extractors/bundle";
import { MINUTE } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Worker } from "../runtime/worker.ts";
import type { GuardedClient } from "../sources/guarded-client.ts";
import { takeUpBundle } from "./publish.ts";
import { changeRuleState, readRuleState } from "./rule-store.ts";

const FEED_INTERVAL = 15 * MINUTE;
/** Two bundles, whose text grows when it is quoted. */
const LARGEST_ANSWER = 4 * LARGEST_BUNDLE;

export function createFeedFollower(context: Context, client: GuardedClient): Worker {
  return {
    async step() {
      await followFeed(context, client);
      return FEED_INTERVAL;
    },
    settled: async () => {},
  };
}

/** Looks at the feed once. Gives the reason, if what it offers is of no use. */
export async function followFeed(context: Context, client: GuardedClient): Promise<string | undefined> {
  const { ruleFeed } = context.settings;
  if (!ruleFeed) {
    if (!(await readRuleState(context)).feed) return undefined;
    await changeRuleState(context, (state) => ({ ...state, bundles: { own: state.bundles.own }, feed: undefined }));
    return undefined;
  }
  const problem = await takeFromFeed(context, client, ruleFeed.url);
  if (problem) context.logger.warn({ problem }, "The feed of rules was not taken up, and the last rules stay");
  await changeRuleState(context, (state) => ({ ...state, feed: { checkedAt: context.now(), problem } }));
  return problem;
}

async function takeFromFeed(context: Context, client: GuardedClient, url: string): Promise<string | undefined> {
  const answer = await client.request({ url, maxBytes: LARGEST_ANSWER });
  if (answer.outcome !== "answered") return answer.message;
  if (answer.status !== 200) return `The feed answered with status ${answer.status}.`;
  const content = await new Response(answer.body.toString()).json().catch(() => undefined);
  if (content === undefined) return "The feed's answer is not JSON.";
  const verdict = await takeUpBundle(context, "feed", content);
  return verdict.outcome === "refused" ? verdict.message : undefined;
}
