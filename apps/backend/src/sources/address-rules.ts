import ipaddr from "ipaddr.js";

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** Whether an IP address is an ordinary one on the internet, outside every special range. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  // On an IPv6-only network every IPv4 shop has such an address, so the one inside it decides.
  if (address.match(NAT64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === "unicast";
  return address.match(GLOBAL_UNICAST) && address.range() === "unicast";
}

/** Where a connection goes. An IPv6 `hostname` has no brackets. */
export interface Endpoint {
  hostname: string;
  port: number;
}

export function endpointOf(url: URL): Endpoint {
  return {
    hostname: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || (url.protocol === "https:" ? 443 : 80)),
  };
}

export function hostAndPort({ hostname, port }: Endpoint): string {
  return `${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
}

/** Why a host that has these addresses may not be contacted, or null if it may. */
export function addressRefusal(endpoint: Endpoint, addresses: string[], allowHosts: string[]): string | null {
  const name = hostAndPort(endpoint);
  if (allowHosts.includes(name) || addresses.every(isPublicAddress)) return null;
  return `${name} is a private address. To allow it, the server's operator adds it to LOWTIDE_ALLOW_HOSTS.`;
}

/** Why a text is no address that may be fetched, whatever its host, or null if it is one. */
export function urlRefusal(text: string): string | null {
  const url = URL.parse(text);
  if (!url) return "That is not a web address.";
  if (/^https?:$/.test(url.protocol)) return null;
  return `Only http and https addresses are allowed, not ${url.protocol.slice(0, 20)}`;
}
