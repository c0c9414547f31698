import { type LinkReading, type Rules, readLink } from "@lowtide/extractors/links";
import type { GuardedClient } from "./guarded-client.ts";

export type ResolvedLink = Exclude<LinkReading, { kind: "short" }>;

/** Follows a short link until it names a listing. The shop itself is not contacted. */
export async function resolveShortLink(client: GuardedClient, url: string, rules?: Rules): Promise<ResolvedLink> {
  const answer = await client.request({ url, redirects: (next) => readLink(next, rules).kind === "short" });
  if (answer.outcome !== "answered") {
    return { kind: "refused", message: `The short link could not be followed. ${answer.message}` };
  }
  const link = answer.location ? readLink(answer.location, rules) : undefined;
  if (link && link.kind !== "short") return link;
  const message = `The short link leads to no product: ${new URL(answer.url).host} answered ${answer.status}. Open it in a browser and paste the full address.`;
  return { kind: "refused", message };
}
