import { urlRefusal } from "../address-rules.ts";
import type { Answer, GuardedClient, GuardedRequest } from "../guarded-client.ts";
import { type Failed, failed, noAnswerFailure } from "../results.ts";
import type { TakeTurn } from "../source.ts";
import type { Robots } from "./robots.ts";

/** The requests of one check. Each obeys robots.txt, on every hop, and is counted. */
export interface Visit {
  fetch(request: Omit<GuardedRequest, "redirects">, follows?: (next: string) => boolean): Promise<Answer | Failed>;
  /** How many went to the shop with no turn of their own. Another's host, such as a CDN, does not count. */
  calls(): number;
}

export function startVisit(
  { client, robots, takeTurn }: { client: GuardedClient; robots: Robots; takeTurn?: TakeTurn },
  shopUrl: string,
): Visit {
  const shop = new URL(shopUrl).hostname.replace(/^www\./, "");
  let calls = 0;

  async function admit(url: string): Promise<Failed | null> {
    const refusal = urlRefusal(url);
    const failure = refusal ? failed("disallowed", refusal) : await robots(url);
    const isAtShop = !failure && `.${new URL(url).hostname}`.endsWith(`.${shop}`);
    if (isAtShop && (calls === 0 || !(await takeTurn?.()))) calls++;
    return failure;
  }

  return {
    calls: () => calls,
    async fetch(request, follows = () => true): Promise<Answer | Failed> {
      let failure = await admit(request.url);
      if (failure) return failure;
      const answer = await client.request({
        ...request,
        async redirects(next): Promise<boolean> {
          if (!follows(next)) return false;
          failure = await admit(next);
          return !failure;
        },
      });
      return failure ?? (answer.outcome === "answered" ? answer : noAnswerFailure(answer));
    },
  };
}
