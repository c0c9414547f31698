const HOME_HOST = /^(?:[^.]+|[\d.]+|\[.*\]|.*\.(?:local|lan|home|internal|home\.arpa))$/;

/** The origin of an address as people type or paste it. With no scheme, the port or else the host decides. */
export function readServerAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || /[^\w.:[\]-]/.test(url.host)) {
    throw new Error("Enter the address that you open Lowtide at, such as http://192.168.1.20:4780.");
  }
  if (hasScheme) return url.origin;
  // A URL drops its scheme's own port, so each of the two keeps what the other hides.
  const secure = new URL(`https://${text}`);
  const port = url.port || secure.port;
  const isSecure = port ? port === "443" : !HOME_HOST.test(url.hostname);
  return (isSecure ? secure : url).origin;
}

/** The narrowest match pattern for an origin. Firefox's patterns cannot name a port. */
export function patternOf(origin: string): string {
  const { protocol, hostname, port } = new URL(origin);
  const ownPort = port || (protocol === "https:" ? "443" : "80");
  return `${protocol}//${hostname}${process.env.PLASMO_BROWSER === "firefox" ? "" : `:${ownPort}`}/*`;
}
