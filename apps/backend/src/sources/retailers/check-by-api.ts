import { lacksSecondMethod, withEvidence } from "../evidence.ts";
import type { GuardedClient } from "../guarded-client.ts";
import { jsonReading } from "../json-reading.ts";
import type { CheckResult, SourceRequest } from "../source.ts";
import { type ApiResult, type RetailerApi, sendToApi } from "./retailer-api.ts";

export interface ApiCheckParts {
  client: GuardedClient;
  /** Reads a listing's page, at the pace of pages. */
  checkPage(request: SourceRequest): Promise<CheckResult>;
}

/** Checks one batch. The page is read only for what the API lacks, and as the second method for a suspect price. */
export async function checkByApi(
  { client, checkPage }: ApiCheckParts,
  api: RetailerApi,
  requests: SourceRequest[],
): Promise<CheckResult[]> {
  if (requests.every(({ explain }) => explain)) return Promise.all(requests.map(checkPage));
  const source = api.limits.bucket;
  let calls = 0;
  const found = await api.read(
    requests.map(({ listing }) => listing),
    (request) => {
      calls++;
      return sendToApi(client, request);
    },
  );

  async function complete(request: SourceRequest, result: ApiResult): Promise<CheckResult> {
    if (!result || request.listing.pick) return checkPage(request);
    if ("outcome" in result) return result;
    const reading = jsonReading(request.listing.id, source, result);
    const page = request.verify && lacksSecondMethod(reading, request.verify.methods) && (await checkPage(request));
    return {
      outcome: "read",
      source,
      reading: page && page.outcome === "read" ? withEvidence(reading, page.reading) : reading,
    };
  }

  const results = await Promise.all(
    requests.map((request, index) => complete(request, Array.isArray(found) ? found[index] : found)),
  );
  return results.map((result, index) => (index === 0 && calls > 1 ? { ...result, calls } : result));
}
