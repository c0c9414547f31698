import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface SinkRequest {
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body: string;
  bytes: Buffer;
}

export interface SinkReply {
  status: number;
  headers?: Record<string, string>;
  /** An object is sent as JSON. */
  body?: string | object;
}

interface SinkAlert {
  id: string;
  watchId: string;
  listingId: string;
  priceMinor: number;
  currency: string;
  url: string;
}

export interface WebhookSink extends AsyncDisposable {
  url: string;
  /** The value for LOWTIDE_ALLOW_HOSTS. */
  host: string;
  requests: SinkRequest[];
  /** The requests that were answered with a 2xx. */
  accepted: SinkRequest[];
  /** The alerts in the accepted requests, repeats included. */
  alerts(): SinkAlert[];
  /** Replace it to fail, to stall, or to follow another provider's contract. */
  answer(request: SinkRequest): SinkReply | Promise<SinkReply>;
  close(): Promise<void>;
}

/** An HTTP server on loopback that keeps what it is sent. */
export async function startWebhookSink(answer: WebhookSink["answer"] = () => ({ status: 204 })): Promise<WebhookSink> {
  const server = createServer(async (incoming, response) => {
    const bytes = await buffer(incoming).catch(() => undefined);
    if (!bytes) return;
    const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
    const request = { path: incoming.url ?? "", headers, body: bytes.toString(), bytes };
    sink.requests.push(request);
    const reply = await sink.answer(request);
    if (reply.status < 300) sink.accepted.push(request);
    response.writeHead(reply.status, reply.headers);
    response.end(typeof reply.body === "object" ? JSON.stringify(reply.body) : reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  const sink: WebhookSink = {
    url: `http://${host}/hook`,
    host,
    requests: [],
    accepted: [],
    alerts: () => sink.accepted.flatMap((request) => JSON.parse(request.body).alerts),
    answer,
    close,
    [Symbol.asyncDispose]: close,
  };
  return sink;
}
