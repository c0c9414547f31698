const HOME_HOST = /^(?:[^.]+|[\d.]+|\[.*\]|.*\.(?:local|lan|home|internal|home\.arpa))$/;

/** The origin of an address as people type or paste it. With no scheme, one on a home network is plain HTTP. */
export function readServerAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || /[^\w.:[\]-]/.test(url.host)) {
    throw new Error("Enter the address that you open Lowtide at, such as http://192.168.1.20:4780.");
  }
  return hasScheme || url.port || HOME_HOST.test(url.hostname) ? url.origin : `https://${url.host}`;
}

/** The narrowest match pattern for an origin. Firefox's patterns cannot name a port. */
export function patternOf(origin: string): string {
  const { protocol, hostname, port } = new URL(origin);
  const ownPort = port || (protocol === "https:" ? "443" : "80");
  return `${protocol}//${hostname}${process.env.PLASMO_BROWSER === "firefox" ? "" : `:${ownPort}`}/*`;
}
