// All that a browser sends goes through here, and stays on loopback.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { generate } from "selfsigned";
import type { App } from "../support/app.ts";

interface Recorded {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface RecordingProxy extends Disposable {
  port: number;
  /** What was sent to Lowtide's server, oldest first. */
  recorded: Recorded[];
  /** While set, Lowtide's server cannot be reached. */
  isCut: boolean;
}

/** Lowtide's host leads to its server, and every other to the fixture shop. */
export async function startProxy(app: App): Promise<RecordingProxy> {
  const forward: RequestListener = async (incoming, response) => {
    const { method = "GET", headers } = incoming;
    const url = new URL(incoming.url ?? "/", `http://${headers.host}`);
    const path = url.pathname + url.search;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const isOurs = url.origin === app.url;
    if (isOurs && proxy.isCut) return void response.destroy();
    if (isOurs) proxy.recorded.push({ method, path, headers, body: body.toString() });
    const port = isOurs ? app.port : new URL(app.shop.origin).port;
    request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
      .on("error", () => response.destroy())
      .end(body);
  };
  const { private: key, cert } = await generate(undefined, { keyType: "ec", algorithm: "sha256" });
  const secure = createSecureServer({ key, cert }, forward);
  const sockets = new Set<Socket>();
  const server = createServer(forward)
    .on("connection", (socket) => sockets.add(socket.on("error", () => socket.destroy())))
    .on("connect", (_, socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      secure.emit("connection", socket);
    });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: RecordingProxy = {
    port: (server.address() as AddressInfo).port,
    recorded: [],
    isCut: false,
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
