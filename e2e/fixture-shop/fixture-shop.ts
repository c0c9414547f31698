import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { text } from "node:stream/consumers";
import { type Failure, type Product, productPath } from "./product.ts";
import { type Reply, sendReply } from "./replies.ts";
import { shopReply } from "./routes.ts";

interface LoggedRequest {
  method: string;
  host: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Unix ms. */
  at: number;
  /** The same for requests that shared a connection. */
  clientPort: number | undefined;
}

type Endpoint = { hostname: string; port: number };
type Served = Reply | ((request: LoggedRequest) => Reply);
type ProductChanges = Partial<Omit<Product, "slug" | "id">>;

export interface FixtureShop extends AsyncDisposable {
  /** `http://127.0.0.1:PORT`. */
  origin: string;
  /** `127.0.0.1:PORT`, for LOWTIDE_ALLOW_HOSTS. */
  host: string;
  /** Every request, oldest first. Only the latest ten thousand are sure to be kept. */
  requests: LoggedRequest[];
  /** Adds a product (100.00 USD, in stock, unless told) or changes one. Gives its address. */
  set(slug: string, changes?: ProductChanges): string;
  setAll(changes: ProductChanges): void;
  /** Makes every address but robots.txt fail, until called with null. */
  fail(failure: Failure | null): void;
  /** The robots.txt of every host. With none, it is a 404. */
  setRobots(robots: string | Reply): void;
  /** Answers at a path of any host, or at a whole address such as `https://www.amazon.de/dp/…`. Queries are ignored. */
  serve(address: string, reply: string | Uint8Array | Served): void;
  /** For `createGuardedClient`: sends every named host here, so that nothing leaves loopback. */
  transport(endpoint: Endpoint): Endpoint | undefined;
  close(): Promise<void>;
}

const KEPT_REQUESTS = 10_000;

/** A shop on loopback whose prices, stock, layout and failures can be set. */
export async function startFixtureShop({ port: wantedPort = 0 } = {}): Promise<FixtureShop> {
  const products = new Map<string, Product>();
  const served = new Map<string, Served>();
  const requests: LoggedRequest[] = [];
  let shopFailure: Failure | null = null;

  function replyTo(request: LoggedRequest): Reply {
    const url = new URL(`http://${request.host}${request.path}`);
    if (shopFailure && url.pathname !== "/robots.txt") return { failure: shopFailure };
    const reply = served.get(url.host + url.pathname) ?? served.get(url.pathname);
    return typeof reply === "function" ? reply(request) : (reply ?? shopReply(products, url, request.headers));
  }

  const server = createServer(async (incoming, response) => {
    const { method = "GET", url: path = "/", headers, socket } = incoming;
    const arrival = { at: Date.now(), clientPort: socket.remotePort };
    const body = await text(incoming).catch(() => "");
    const request = { method, host: headers.host ?? "", path, headers, body, ...arrival };
    if (requests.push(request) > 2 * KEPT_REQUESTS) requests.splice(0, KEPT_REQUESTS);
    sendReply(response, replyTo(request));
  });
  await once(server.listen(wantedPort, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const host = `127.0.0.1:${port}`;
  const origin = `http://${host}`;

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  return {
    origin,
    host,
    requests,
    set(slug, changes): string {
      const product = { ...(products.get(slug) ?? newProduct(slug, products.size + 1)), ...changes };
      products.set(slug, product);
      return origin + productPath(product);
    },
    setAll(changes): void {
      for (const product of products.values()) Object.assign(product, changes);
    },
    fail(failure): void {
      shopFailure = failure;
    },
    setRobots(robots): void {
      const plain = { "content-type": "text/plain" };
      served.set("/robots.txt", typeof robots === "string" ? { body: robots, headers: plain } : robots);
    },
    serve(address, reply): void {
      const url = new URL(address, origin);
      const isBody = typeof reply === "string" || reply instanceof Uint8Array;
      served.set((address.startsWith("/") ? "" : url.host) + url.pathname, isBody ? { body: reply } : reply);
    },
    transport: ({ hostname }) =>
      isIP(hostname) || hostname === "localhost" ? undefined : { hostname: "127.0.0.1", port },
    close,
    [Symbol.asyncDispose]: close,
  };
}

function newProduct(slug: string, id: number): Product {
  const title = slug.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  return { slug, id, title, price: "100.00", currency: "USD", inStock: true, layout: "default" };
}
