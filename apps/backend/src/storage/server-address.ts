import { readFileSync } from "node:fs";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";

export interface ServerAddress {
  /** The address's own host, then each `node=`. Any one of them is enough to find the rest. */
  nodes: { host: string; port: number }[];
  /** For messages: it holds no password. */
  label: string;
  username?: string;
  password?: string;
  tls?: ConnectionOptions;
  path: string;
  options: URLSearchParams;
}

export interface AddressForm {
  setting: string;
  /** With an `s` after it, the connection uses TLS. */
  scheme: string;
  defaultPort: number;
  example: string;
  options: string[];
}

/** Reads `scheme[s]://user:password@host:port/path?node=host:port&ca=file`. */
export function readServerAddress(text: string, form: AddressForm): ServerAddress {
  const refuse = (reason: string): never => {
    throw new Error(`${form.setting}: ${reason}`);
  };
  const parse = (address: string): URL => {
    const url = URL.parse(address);
    const known = url?.hostname && [`${form.scheme}:`, `${form.scheme}s:`].includes(url.protocol);
    return known ? url : refuse(`must be an address such as ${form.example}`);
  };
  const url = parse(text);
  const options = url.searchParams;
  const allowed = ["node", "ca", ...form.options];
  for (const name of options.keys()) {
    if (!allowed.includes(name)) refuse(`has no option "${name}". It takes ${allowed.join(", ")}.`);
  }
  const port = Number(url.port || form.defaultPort);
  const nodes = [url, ...options.getAll("node").map((node) => parse(`${form.scheme}://${node}`))].map((node) => ({
    host: node.hostname.replace(/^\[|\]$/g, ""),
    port: Number(node.port || port),
  }));
  const secure = url.protocol !== `${form.scheme}:`;
  const caFile = options.get("ca");
  if (caFile && !secure) refuse(`"ca" needs TLS. Begin the address with ${form.scheme}s://.`);
  try {
    return {
      nodes,
      label: `${url.hostname}:${port}`,
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      tls: secure ? tlsOptions(nodes, caFile) : undefined,
      path: url.pathname.slice(1),
      options,
    };
  } catch (error) {
    return refuse(error instanceof URIError ? "write a % in the password as %25." : (error as Error).message);
  }
}

/** The drivers reach nodes by IP address, so a certificate may name that, or a host that the operator wrote. */
function tlsOptions(nodes: ServerAddress["nodes"], caFile: string | null): ConnectionOptions {
  return {
    // The CQL driver's default is to accept any certificate.
    rejectUnauthorized: true,
    ca: caFile ? readFileSync(caFile) : undefined,
    checkServerIdentity: (reached, certificate) =>
      nodes.some(({ host }) => !checkServerIdentity(host, certificate))
        ? undefined
        : checkServerIdentity(reached, certificate),
  };
}
