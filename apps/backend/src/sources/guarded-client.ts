import { setTimeout as wait } from "node:timers/promises";
import { LARGEST_PAGE } from "@lowtide/extractors";
import { SECOND } from "@lowtide/shared";
import { Agent, type Dispatcher, errors, interceptors } from "undici";
import { endpointOf, urlRefusal } from "./address-rules.ts";
import {
  basicAuthorization,
  createGuardedConnector,
  type NetworkSettings,
  RefusedAddress,
  type Transport,
} from "./guarded-connector.ts";

export type { Transport };

export const USER_AGENT = "Mozilla/5.0 (compatible; Agent/Lowtide; price tracker)";
const MOST_REDIRECTS = 10;
const DEFAULT_TIMEOUT = 20 * SECOND;
const LOOKUP_PATIENCE = 3 * SECOND;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const NETWORK_FAULTS: Record<string, string> = {
  ENOTFOUND: "no such host is known",
  EAI_AGAIN: "its name could not be looked up",
  ECONNREFUSED: "it refused the connection",
  ECONNRESET: "it closed the connection",
  UND_ERR_SOCKET: "it closed the connection",
  UND_ERR_CONNECT_TIMEOUT: "it did not accept a connection in time",
};

export interface GuardedRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** For everything, redirects and the body included. 20 s by default. */
  timeoutMs?: number;
  /** After decompression. 10 MB by default, and at most. */
  maxBytes?: number;
  /** Whether to follow redirects, or a function that decides for each. One that is not followed is the answer. */
  redirects?: boolean | ((next: string) => boolean | Promise<boolean>);
  signal?: AbortSignal;
}

export interface Answer {
  outcome: "answered";
  status: number;
  /** Names in lower case. */
  headers: Record<string, string | undefined>;
  body: Buffer;
  /** The address that answered, after any redirects. */
  url: string;
  /** The whole address of a redirect that was not followed. */
  location?: string;
}

export interface NoAnswer {
  /** `refused` is the guard's doing: a private address, or not HTTP(S). */
  outcome: "refused" | "too_large" | "too_many_redirects" | "timed_out" | "unreachable";
  /** Names the cause and the host, and never the path or query, which may hold a secret. */
  message: string;
}

export interface GuardedClient {
  /** Never throws. */
  request(request: GuardedRequest): Promise<Answer | NoAnswer>;
  /** Why an address would be refused, or null. Contacts nothing; a name that cannot be looked up now passes. */
  refusal(url: string): Promise<string | null>;
  close(): Promise<void>;
}

/** The one way out for every address that a user supplies. */
export function createGuardedClient(settings: NetworkSettings, transport?: Transport): GuardedClient {
  const connector = createGuardedConnector(settings, transport);
  // Idle connections outlast the ten seconds between two requests at the default rate.
  const agent = new Agent({ connect: connector.connect, keepAliveTimeout: 15 * SECOND, maxHeaderSize: 65_536 });
  const dispatcher = agent.compose(interceptors.decompress({ skipErrorResponses: false, maxSize: LARGEST_PAGE }));

  async function request(first: GuardedRequest): Promise<Answer | NoAnswer> {
    const { timeoutMs = DEFAULT_TIMEOUT, redirects = true } = first;
    const maxBytes = Math.min(first.maxBytes ?? LARGEST_PAGE, LARGEST_PAGE);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const signal = first.signal ? AbortSignal.any([first.signal, deadline.signal]) : deadline.signal;
    // Undici heeds a signal only once it has connected.
    const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    aborted.catch(() => {});
    let hop = first;
    try {
      for (let followed = 0; followed <= MOST_REDIRECTS; followed++) {
        const message = urlRefusal(hop.url);
        if (message) return { outcome: "refused", message };
        const answer = await Promise.race([send(dispatcher, { ...hop, maxBytes, signal }), aborted]);
        const next = answer.location;
        if (!next || !(typeof redirects === "function" ? await redirects(next) : redirects)) return answer;
        hop = redirected(hop, next, answer.status);
      }
      const message = `${new URL(first.url).host} redirected more than ${MOST_REDIRECTS} times.`;
      return { outcome: "too_many_redirects", message };
    } catch (error) {
      const { host } = new URL(hop.url);
      if (!deadline.signal.aborted) return explain(error as NodeJS.ErrnoException, host, maxBytes);
      return { outcome: "timed_out", message: `${host} did not finish answering within ${timeoutMs / SECOND} s.` };
    } finally {
      clearTimeout(timer);
    }
  }

  async function refusal(url: string): Promise<string | null> {
    const message = urlRefusal(url);
    if (message) return message;
    const verdict = connector.resolve(endpointOf(new URL(url))).then(
      () => null,
      (error) => (error instanceof RefusedAddress ? error.message : null),
    );
    return Promise.race([verdict, wait(LOOKUP_PATIENCE, null, { ref: false })]);
  }

  return {
    request,
    refusal,
    async close(): Promise<void> {
      await Promise.all([agent.destroy(), connector.close()]);
    },
  };
}

async function send(dispatcher: Dispatcher, request: GuardedRequest & { maxBytes: number }): Promise<Answer> {
  const url = new URL(request.url);
  const method = request.method ?? "GET";
  const response = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: {
      ...(url.username ? { authorization: basicAuthorization(url) } : {}),
      ...Object.fromEntries(Object.entries(request.headers ?? {}).map(([name, text]) => [name.toLowerCase(), text])),
      "user-agent": USER_AGENT,
      "accept-encoding": "gzip, br, zstd",
    },
    body: request.body,
    signal: request.signal,
  });
  const { statusCode: status, body } = response;
  const headers = Object.fromEntries(
    Object.entries(response.headers).map(([name, text]) => [name, Array.isArray(text) ? text.join(", ") : text]),
  );
  const [target] = [response.headers.location].flat();
  // Header text arrives as Latin-1, and shops put raw UTF-8 in it.
  const next = REDIRECTS.has(status) && target && URL.parse(Buffer.from(target, "latin1").toString(), url.href);
  const answer = { outcome: "answered", status, headers, url: url.href } as const;
  if (next) {
    await body.dump();
    return { ...answer, body: Buffer.alloc(0), location: next.href };
  }
  const announced = method === "HEAD" || status === 304 ? 0 : Number(headers["content-length"]);
  if (announced > request.maxBytes) body.destroy(new errors.ResponseExceededMaxSizeError());
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > request.maxBytes) throw new errors.ResponseExceededMaxSizeError();
    chunks.push(chunk);
  }
  return { ...answer, body: Buffer.concat(chunks, size) };
}

/** The next request, as the Fetch standard makes it: credentials stay with their origin. */
function redirected(request: GuardedRequest, url: string, status: number): GuardedRequest {
  const toGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  const sameOrigin = new URL(url).origin === new URL(request.url).origin;
  const headers = Object.entries(request.headers ?? {}).filter(
    ([name]) => (sameOrigin || !/^(?:authorization|cookie)$/i.test(name)) && !(toGet && /^content-/i.test(name)),
  );
  return { ...request, url, headers: Object.fromEntries(headers), ...(toGet && { method: "GET", body: undefined }) };
}

function explain(error: NodeJS.ErrnoException, host: string, maxBytes: number): NoAnswer {
  if (error instanceof RefusedAddress) return { outcome: "refused", message: error.message };
  if (error instanceof errors.ResponseExceededMaxSizeError) {
    const limit = maxBytes >= 2 ** 20 ? `${Math.round(maxBytes / 2 ** 20)} MB` : `${maxBytes} bytes`;
    return { outcome: "too_large", message: `The answer from ${host} is too large: over ${limit}.` };
  }
  const cause = NETWORK_FAULTS[error.code ?? ""] ?? (error.message || error.code);
  return { outcome: "unreachable", message: `${host} could not be reached: ${cause}.` };
}
