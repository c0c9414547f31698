import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { Socket } from "node:net";
import querystring from "node:querystring";
import { SECOND } from "@lowtide/shared";
import { buildConnector, Pool } from "undici";
import type { Settings } from "../runtime/settings/settings.ts";
import { addressRefusal, type Endpoint, endpointOf, hostAndPort } from "./address-rules.ts";

const CONNECT_TIMEOUT = 10 * SECOND;

/** Sends a host's connections to a plain HTTP server instead, with no guard. Other hosts get undefined. */
export type Transport = (endpoint: Endpoint) => Endpoint | undefined;

export type NetworkSettings = Pick<Settings, "allowHosts" | "proxyUrl">;

export class RefusedAddress extends Error {}

export interface GuardedConnector {
  connect: buildConnector.connector;
  /** The addresses that a connection would use. Throws `RefusedAddress` for a private one. */
  resolve(endpoint: Endpoint): Promise<LookupAddress[]>;
  close(): Promise<void>;
}

/** Opens sockets only to the very addresses that it checked, so a name cannot change in between. */
export function createGuardedConnector(settings: NetworkSettings, transport?: Transport): GuardedConnector {
  const proxy = settings.proxyUrl ? openProxy(new URL(settings.proxyUrl)) : undefined;

  async function resolve(endpoint: Endpoint): Promise<LookupAddress[]> {
    const routed = transport?.(endpoint);
    const found = await lookup((routed ?? endpoint).hostname, { all: true, order: "ipv4first" });
    const addresses = found.map(({ address }) => address);
    const refusal = routed ? null : addressRefusal(endpoint, addresses, settings.allowHosts);
    if (refusal) throw new RefusedAddress(refusal);
    return found;
  }

  async function open(options: buildConnector.Options): Promise<Socket> {
    const endpoint = endpointOf(new URL(`${options.protocol}//${options.host}`));
    const routed = transport?.(endpoint);
    const addresses = await resolve(endpoint);
    const { port } = routed ?? endpoint;
    const secure = options.protocol === "https:" && !routed;
    // An allowed private host is on the operator's own network, which a proxy may not reach.
    const httpSocket = settings.allowHosts.includes(hostAndPort(endpoint))
      ? undefined
      : await proxy?.tunnel({ hostname: addresses[0]?.address ?? "", port });
    if (httpSocket && !secure) return httpSocket;
    const connect = buildConnector({
      timeout: CONNECT_TIMEOUT,
      allowH2: false,
      autoSelectFamily: true,
      lookup: (_name, _options, done) => process.nextTick(done, null, addresses),
    });
    const target = { ...options, ...routed, port: String(port), protocol: secure ? "https:" : "http:", httpSocket };
    return new Promise((opened, failed) =>
      connect(target, (error, socket) => (error ? failed(error) : opened(socket))),
    );
  }

  return {
    resolve,
    connect(options, done): void {
      open(options).then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      );
    },
    close: async () => proxy?.close(),
  };
}

// Undici's ProxyAgent gives the proxy the host's name, which the proxy could resolve to a private address.
function openProxy(url: URL): { tunnel(to: Endpoint): Promise<Socket>; close(): Promise<void> } {
  const pool = new Pool(url.origin, { headersTimeout: CONNECT_TIMEOUT, allowH2: false });
  const headers = url.username ? { "proxy-authorization": basicAuthorization(url) } : {};
  return {
    async tunnel(to): Promise<Socket> {
      const path = hostAndPort(to);
      const { socket, statusCode } = await pool
        .connect({ path, headers: { ...headers, host: path } })
        .catch((error: NodeJS.ErrnoException) => {
          throw new Error(`the outbound proxy did not answer, ${error.code}`);
        });
      if (statusCode === 200) return socket as Socket;
      socket.on("error", () => {}).destroy();
      throw new Error(`the outbound proxy answered ${statusCode}`);
    },
    close: () => pool.destroy(),
  };
}

/** The header for the user name and password in an address. */
export function basicAuthorization({ username, password }: URL): string {
  return `Basic ${Buffer.from(querystring.unescape(`${username}:${password}`)).toString("base64")}`;
}
