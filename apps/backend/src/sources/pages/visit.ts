import { urlRefusal } from "../address-rules.ts";
import type { Answer, GuardedClient, GuardedRequest, NoAnswer } from "../guarded-client.ts";
import { type Failed, failed, noAnswerFailure } from "../results.ts";
import type { TakeTurn } from "../source.ts";
import type { Intake } from "./intake.ts";
import type { Robots } from "./robots.ts";

interface VisitRequest extends Omit<GuardedRequest, "redirects"> {
  /** Its answer will be a page to read, so it waits while the reader is behind. */
  isForReader?: boolean;
}

export interface VisitParts {
  client: GuardedClient;
  robots: Robots;
  intake: Intake;
  takeTurn?: TakeTurn;
}

/** The requests of one check. Each obeys robots.txt, on every hop, and is counted. */
export interface Visit {
  fetch(request: VisitRequest, follows?: (next: string) => boolean): Promise<Answer | Failed>;
  /** How many went to the shop with no turn of their own. Another's host, such as a CDN, does not count. */
  calls(): number;
}

export function startVisit({ client, robots, intake, takeTurn }: VisitParts, shopUrl: string): Visit {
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
    async fetch({ isForReader, ...request }, follows = () => true): Promise<Answer | Failed> {
      let failure = await admit(request.url);
      if (failure) return failure;
      const send = (): Promise<Answer | NoAnswer> =>
        client.request({
          ...request,
          async redirects(next): Promise<boolean> {
            if (!follows(next)) return false;
            failure = await admit(next);
            return !failure;
          },
        });
      const answer = await (isForReader ? intake.fetch(send) : send());
      return failure ?? (answer.outcome === "answered" ? answer : noAnswerFailure(answer));
    },
  };
}
