import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { BLOCK_PAGE, NOT_FOUND_PAGE } from "./pages.ts";
import type { Failure } from "./product.ts";

const MEGABYTE = 1024 * 1024;

export interface Reply {
  status?: number;
  /** The content type is HTML unless these say otherwise. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** A body to send as JSON. */
  json?: unknown;
  /** Fails in this way instead. */
  failure?: Failure | null;
}

export function sendReply(response: ServerResponse, { status = 200, headers, body, json, failure }: Reply): void {
  if (failure === "hang") return;
  if (failure === "endless") {
    Readable.from(endlessText()).pipe(response.writeHead(200, { "content-type": "text/html" }));
  } else if (failure) {
    sendReply(response, failureReply(failure));
  } else {
    const contentType = json === undefined ? "text/html; charset=utf-8" : "application/json";
    response.statusCode = status;
    response.setHeaders(new Map(Object.entries({ "content-type": contentType, ...headers })));
    response.end(json === undefined ? body : JSON.stringify(json));
  }
}

function* endlessText(): Generator<string> {
  while (true) yield "<p>More</p>".repeat(5000);
}

function failureReply(failure: Exclude<Failure, "hang" | "endless">): Reply {
  if (failure === "block-page") return { body: BLOCK_PAGE };
  if (failure === "soft-404") return { body: NOT_FOUND_PAGE };
  if (failure === "huge") return { body: Buffer.alloc(11 * MEGABYTE, " ") };
  if (failure === "bomb") {
    const members = new Array(1000).fill(gzipSync(Buffer.alloc(MEGABYTE, " ")));
    return { headers: { "content-encoding": "gzip" }, body: Buffer.concat(members) };
  }
  if ("redirect" in failure) return { status: 302, headers: { location: failure.redirect } };
  const { status, retryAfter } = failure;
  return { status, headers: retryAfter ? { "retry-after": retryAfter } : {}, body: `<h1>Error ${status}</h1>` };
}
