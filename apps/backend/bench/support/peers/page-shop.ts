import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/**
 * Serves each page at an address of its own, with no validator, so that every fetch is a whole one. It costs less than
 * the fixture shop, which keeps a log, and it answers nothing until it is opened.
 */
export async function startPageShop(pages: Buffer[]) {
  const opening = Promise.withResolvers<void>();
  const served = new Set<number>();
  let fetches = 0;
  const server = createServer(async (request, response) => {
    await opening.promise;
    const index = Number(/^\/item\/(\d+)$/.exec(request.url)?.[1]);
    if (!pages[index]) return response.writeHead(404).end();
    served.add(index);
    fetches++;
    response.writeHead(200, { "content-type": "text/html", "content-length": pages[index].length }).end(pages[index]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    links: pages.map((_, index) => `http://${host}/item/${index}`),
    /** Resolves with the first request. */
    asked: once(server, "request"),
    open: () => opening.resolve(),
    hasServedAll: () => served.size === pages.length,
    fetches: () => fetches,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

export type PageShop = Awaited<ReturnType<typeof startPageShop>>;
