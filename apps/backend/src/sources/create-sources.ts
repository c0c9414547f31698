import type { Context } from "../runtime/context.ts";
import type { GuardedClient } from "./guarded-client.ts";
import type { CheckRequest, CheckResult, PageReader, Sources } from "./source.ts";

export { resolveShortLink } from "./resolve-short-link.ts";

export interface SourceParts {
  context: Context;
  client: GuardedClient;
  readPage: PageReader;
}

export function createSources({ context, client, readPage }: SourceParts): Sources & { close(): Promise<void> } {
  async function check({ listing }: CheckRequest): Promise<CheckResult> {
    const failed = { outcome: "failed" } as const;
    const answer = await client.request({ url: listing.url });
    if (answer.outcome !== "answered") return { ...failed, reason: "unreachable", detail: answer.message };
    const detail = `The shop answered ${answer.status}.`;
    if (answer.status === 404) return { ...failed, reason: "gone", detail };
    if (answer.status === 429) return { ...failed, reason: "throttled", detail };
    if (answer.status !== 200) return { ...failed, reason: "unreachable", detail };
    const reading = await readPage({ bytes: answer.body, contentType: answer.headers["content-type"], listing });
    if (reading.status === "ok") return { outcome: "read", source: "page", reading };
    return { ...failed, reason: reading.status === "blocked" ? "blocked" : "unreadable", detail: reading.reason };
  }
  return {
    limits: (site) => ({ bucket: site, callsPerSecond: context.settings.siteRate, batchSize: 1 }),
    check: (requests) => Promise.all(requests.map(check)),
    close: async () => {},
  };
}
